import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { repoPath } from "#test-support";
import { writePdf } from "../../test/write-pdf.js";
import { drawPdfPage } from "./draw-page.js";

const pdf = writePdf(["", "1 0 0 rg 0 396 306 396 re f"]);

describe("drawPdfPage", () => {
  it("draws the page asked for on white, as RGBA, within the longest side", async () => {
    const { width, height, data, pageCount } = await drawPdfPage(pdf, 2, 396);
    const pixel = (x: number, y: number) => [...data.subarray((y * width + x) * 4).subarray(0, 4)];
    expect({ width, height, pageCount }).toEqual({ width: 306, height: 396, pageCount: 2 });
    expect(pixel(10, 10)).toEqual([255, 0, 0, 255]);
    expect(pixel(300, 390)).toEqual([255, 255, 255, 255]);
  });

  it("draws what is filled into a form", async () => {
    const form = readFileSync(repoPath("packages/webfetch/test/fixtures/reading/pdf-form-a.pdf"));
    const { width, data } = await drawPdfPage(form, 1, 842);
    const inField = (at: number) =>
      (at / 4) % width > 185 && at / 4 / width > 102 && at / 4 / width < 114;
    expect(data.filter((value, at) => value < 100 && inField(at)).length).toBeGreaterThan(200);
  });

  it("names a page that is not there, and a damaged file", async () => {
    await expect(drawPdfPage(pdf, 3, 100)).rejects.toMatchObject({
      code: "invalid_argument",
      hint: "Use #page=1 to #page=2.",
    });
    await expect(drawPdfPage(pdf.subarray(0, 20), 1, 100)).rejects.toMatchObject({
      code: "unreadable",
    });
  });
});
