import { describe, expect, it } from "vitest";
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
