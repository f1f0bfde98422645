import { pathToFileURL } from "node:url";
import { encode } from "gpt-tokenizer/encoding/o200k_base";
import { describe, expect, it } from "vitest";
import { article, SMALL_PNG, servePages, tempFolder } from "#test-support";
import { writePdf } from "../../fetch-extract/test/write-pdf.js";
import { answerOpenAIChat, callTool, handleFetchUrl, toSearchResultBlocks } from "../src/index.js";
import { pipelineWith } from "./pipelines.js";

const BASE64 = SMALL_PNG.toString("base64");
const SCAN = writePdf(["0 0 300 300 re f", "1 0 0 rg 0 0 300 300 re f"]);
const file =
  (body, type, headers = {}) =>
  (response) =>
    response.writeHead(200, { "content-type": type, ...headers }).end(body);

async function setUp(pages = {}, options = {}) {
  const { env, site } = await servePages({
    "/lamp.png": file(SMALL_PNG, "image/png"),
    "/scan.pdf": file(SCAN, "application/pdf"),
    "/File:Lamp.png": article("Lamp", "<p>The lamp burns paraffin for nine hours.</p>"),
    ...pages,
  });
  const pipeline = pipelineWith(env, { callTimeoutMs: 120_000, ...options });
  const fetch = (path, input) =>
    callTool("fetch_url", { url: site.url + path, ...input }, { pipeline });
  return { site, pipeline, fetch };
}

describe("fetch_url of an image", () => {
  it("gives the picture beside a line of text, from one request", async () => {
    const { site, fetch } = await setUp();
    const { text, image } = await fetch("/lamp.png");
    expect(text).toBe(`[Fresh]\n[Source 1]\n${site.url}/lamp.png\n[Note] A picture, 4×2 pixels.`);
    expect(image).toMatchObject({ mediaType: "image/png", data: BASE64 });
    expect((await fetch("/lamp.png")).text).toMatch(/^\[Cached \d+ s ago/);
    expect(site.requests).toHaveLength(1);
    expect((await fetch("/lamp.png", { force_fresh: true })).text).toMatch(/^\[Fresh/);
  });

  it("goes by the bytes, whatever the name and label say", async () => {
    const { fetch } = await setUp({ "/get": file(SMALL_PNG, "text/html") });
    expect((await fetch("/get")).image.data).toBe(BASE64);
    const page = await fetch("/File:Lamp.png");
    expect([page.text, page.image]).toEqual([expect.stringContaining("paraffin"), undefined]);
  });

  it.each(["no-store", "no-cache", "private"])("keeps no %s copy for a team", async (directive) => {
    const camera = file(SMALL_PNG, "image/png", { "cache-control": directive });
    const { site, fetch } = await setUp({ "/camera.png": camera }, { privateQueries: true });
    await fetch("/camera.png");
    await fetch("/camera.png");
    expect(site.requests).toHaveLength(2);
  });

  it.each([
    ["/a.svg", "<svg></svg>", "image/svg+xml", /unsupported_type.*an image of type svg/],
    ["/a.jpg", "\0\0\0\x1cftypavif", "image/jpeg", /unsupported_type.*an AVIF image/],
    ["/a.png", SMALL_PNG.subarray(0, 50), "image/png", /unreadable.*damaged/],
    [
      "/b.png",
      Buffer.concat([SMALL_PNG, Buffer.alloc(20_000)]),
      "image/png",
      /too_large.*WEBFETCH_MAX_IMAGE_MB/,
    ],
  ])("names what is wrong with %s", async (path, body, type, message) => {
    const { fetch } = await setUp({ [path]: file(body, type) }, { maxImageMb: 0.01 });
    expect((await fetch(path)).text).toMatch(message);
  });

  it("says that it is not shown where only text can go", async () => {
    const { site, pipeline, fetch } = await setUp();
    const input = { url: `${site.url}/lamp.png?${"a=1&".repeat(200)}`, max_tokens: 100 };
    const call = { id: "1", function: { name: "fetch_url", arguments: JSON.stringify(input) } };
    for (const text of [
      await handleFetchUrl(input, { pipeline }),
      (await answerOpenAIChat({ tool_calls: [call] }, { pipeline }))[0].content,
      toSearchResultBlocks(await fetch("/lamp.png")),
    ]) {
      expect(text).toMatch(/4×2 pixels\.\n\[Note\] It is not shown/);
      expect(encode(text).length).toBeLessThanOrEqual(110);
    }
  });

  it("reads a file only inside the folders, and nothing from the web when offline", async () => {
    const folder = tempFolder({ "lamp.png": SMALL_PNG });
    const url = pathToFileURL(`${folder}/lamp.png`).href;
    const { site, fetch } = await setUp({}, { offline: true });
    expect((await fetch("", { url })).error.code).toBe("file_forbidden");
    expect((await fetch("/lamp.png")).error.code).toBe("not_cached");
    expect(site.requests).toEqual([]);
    const pipeline = pipelineWith({}, { dirs: [folder] });
    expect((await callTool("fetch_url", { url }, { pipeline })).image.data).toBe(BASE64);
  });

  it("leaves images to a plugin that reads them", async () => {
    const ocr = {
      name: "OCR",
      sniff: ({ mediaType }) => mediaType === "image/png",
      read: ({ url }) => ({
        url,
        title: "",
        blocks: [{ type: "paragraph", text: "Red.", path: [] }],
      }),
    };
    const { fetch } = await setUp({}, { formats: [ocr] });
    expect((await fetch("/lamp.png")).text).toMatch(/Red\.$/);
  });

  it("is no evidence in a search, and can be seen after one", async () => {
    const { pipeline, fetch } = await setUp({ "/get": file(SMALL_PNG, "image/png") });
    await fetch("/lamp.png");
    const { text, image } = await callTool("web_search", { query: "lamp paraffin" }, { pipeline });
    expect([text, image]).toEqual([expect.stringContaining("2 unsupported_type"), undefined]);
    expect((await fetch("/get")).image.data).toBe(BASE64);
  });
});

describe("fetch_url with image", () => {
  it("draws the pages of a scan from one download", async () => {
    const { site, fetch } = await setUp();
    const first = await fetch("/scan.pdf", { image: true });
    const second = await fetch("/scan.pdf#page=2", { image: "true" });
    expect(first.text).toContain("Page 1 of 2 as a picture, 1212×1568 pixels.");
    expect(second.text).toContain("scan.pdf#page=2\n[Note] Page 2 of 2");
    expect(second.image.data).not.toBe(first.image.data);
    expect((await fetch("/scan.pdf#page=3", { image: true })).text).toContain("to #page=2");
    expect(site.requests).toHaveLength(1);
  });

  it("is the call that a scan's failure gives", async () => {
    const { fetch } = await setUp();
    const [, url] = /fetch_url url="(.*)" image=true/.exec((await fetch("/scan.pdf")).text);
    expect((await fetch("", { url, image: true })).image.pageNumber).toBe(1);
  });

  it("says when nothing could be drawn", async () => {
    const { fetch } = await setUp({ "/empty.pdf": file(writePdf([""]), "application/pdf") });
    expect((await fetch("/empty.pdf", { image: true })).text).toContain("it is blank");
  });

  it("refuses a web page, and says how to read it", async () => {
    const { fetch } = await setUp();
    expect((await fetch("/File:Lamp.png", { image: true })).text).toContain("Leave image out");
  });
});
