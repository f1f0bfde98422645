import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { extract } from "@webfetch/fetch-extract";
import { describe, expect, it, vi } from "vitest";
import { article, servePages, tempFolder, writeFiles } from "#test-support";
import subtitles from "../../../docs/examples/subtitles-format.mjs";
import { MemoryCache, WebfetchError } from "../src/index.js";
import { pipelineWith } from "./pipelines.js";

const FACT = "The Orla lighthouse stands 41 metres tall.";
const TALK = `WEBVTT - Island tour\n\n00:01.000 --> 00:04.000\nFerries leave at noon.\n\n01:30.000 --> 01:34.000\n${FACT}\n`;
const MARKDOWN = `## 00:01\n\nFerries leave at noon.\n\n## 01:30\n\n${FACT}`;
const QUERY = "How tall is the Orla lighthouse?";

const sent = (type, body) => (response) => response.setHeader("content-type", type).end(body);
const saying = (url, text) => ({ url, title: "", blocks: [{ type: "paragraph", text, path: [] }] });
const notes = (read, more = {}) => ({ name: "notes", extensions: ["note"], read, ...more });
const NOTE = { url: "file:///a.note" };

function folderOf(files) {
  const folder = tempFolder();
  writeFiles(folder, files);
  return folder;
}

describe("the example format", () => {
  const formats = [subtitles];

  it("is asked for, and read by URL and in search hits, whatever its label", async () => {
    const { env, site } = await servePages({ "/talk": sent("application/octet-stream", TALK) });
    const pipeline = pipelineWith(env, { formats, cache: "off" });
    expect(await pipeline.read(`${site.url}/talk`)).toMatchObject({
      title: "Island tour",
      markdown: MARKDOWN,
    });
    expect(site.requests[0].headers.accept).toContain("text/vtt;q=0.8");
    const [source] = (await pipeline.search(QUERY)).sources;
    expect(source.passages.join("\n")).toContain(`# 01:30\n${FACT}`);
  });

  it("is found under dirs", async () => {
    const dirs = [folderOf({ "talk.VTT": TALK })];
    const { sources } = await pipelineWith({}, { formats, dirs }).search(QUERY);
    expect(sources).toMatchObject([{ title: "Island tour", url: expect.stringMatching(/VTT$/) }]);
  });

  it.each([TALK, Buffer.from(`\ufeff${TALK.replaceAll("\n", "\r\n")}`, "utf16le")])(
    "is read when at hand %#",
    async (document) => {
      const pipeline = pipelineWith({}, { formats });
      expect((await pipeline.extract(document, { url: "talk" })).markdown).toBe(MARKDOWN);
      expect((await extract(document, { formats })).markdown).toBe(MARKDOWN);
    },
  );
});

describe("choosing a format", () => {
  const format = notes(({ url }) => saying(url, "Mine."), { mediaTypes: ["image/x-note"] });

  it("asks for the built-in formats alone by default", async () => {
    const { env, site } = await servePages({ "/": article("Orla", FACT) });
    await pipelineWith(env).read(site.url);
    expect(site.requests[0].headers.accept).toBe(
      "text/markdown, text/html;q=0.9, application/xhtml+xml;q=0.9, application/pdf;q=0.8, text/plain;q=0.8, */*;q=0.5",
    );
  });

  it.each([
    ["https://a.test/x", "Image/X-Note; charset=utf-8", "Mine."],
    ["https://a.test/x.NOTE?raw#top", "text/plain", "Mine."],
    ["https://a.test/x.note", "application/json", "Mine."],
    ["https://a.test/x.note", "text/html", "Theirs."],
    ["https://a.note", undefined, "Theirs."],
  ])("reads %s sent as %s", async (url, contentType, text) => {
    const options = { url, contentType, formats: [format] };
    expect((await extract(Buffer.from("<p>Theirs.</p>"), options)).text).toBe(text);
  });

  it("gives an archive only to a format that knows its first bytes", async () => {
    const zip = Buffer.from("504b0304140000000800", "hex");
    await expect(extract(zip, { ...NOTE, formats: [format] })).rejects.toMatchObject({
      code: "unsupported_type",
      hint: expect.stringContaining("notes, HTML, Markdown, text, PDF"),
    });
    const sniff = ({ bytes, extension }) => bytes[0] === 0x50 && extension === "note";
    expect((await extract(zip, { ...NOTE, formats: [{ ...format, sniff }] })).text).toBe("Mine.");
  });

  it("holds a format to its own limit, above or below that for text", async () => {
    const files = { "a.note": "a".repeat(30_000), "b.note": "b".repeat(50_000) };
    const { env, site } = await servePages({
      "/moved": (response) => response.writeHead(302, { location: "/a.note" }).end(),
      "/a.note": sent("text/plain", files["a.note"]),
      "/b.note": sent("text/plain", files["b.note"]),
    });
    const dirs = [folderOf(files)];
    const formats = [{ ...format, maxBytes: 40_000 }];
    const pipeline = pipelineWith(env, { formats, dirs, maxTextMb: 0.01 });
    expect((await pipeline.read(`${site.url}/moved`)).text).toBe("Mine.");
    for (const base of [site.url, pathToFileURL(dirs[0]).href]) {
      expect((await pipeline.read(`${base}/a.note`)).text).toBe("Mine.");
      await expect(pipeline.read(`${base}/b.note`)).rejects.toMatchObject({
        code: "too_large",
        message: expect.stringContaining("for notes"),
      });
    }
  });
});

describe("a faulty format", () => {
  const fail = (error) => () => {
    throw error;
  };
  const readWith = (format, options = {}) =>
    pipelineWith({}, { formats: [format], ...options }).extract("text", NOTE);

  it.each([
    [notes(fail(new Error("No cue."))), "failed: No cue."],
    [notes(fail("text")), "failed."],
    [notes(() => {}, { sniff: fail(new Error("Too short")) }), "failed: Too short."],
    [notes(() => {}, { sniff: async () => false }), "returned a promise from sniff()"],
    [notes(() => {}), "returned a malformed page: it is missing."],
    [
      notes(() => saying("", 7)),
      "returned a malformed page: blocks.0.text is not valid (expected string).",
    ],
    [notes(() => ({ ...saying("", "a"), date: "May" })), "returned a malformed page: date is not"],
    [notes(() => {}, { moduleUrl: "file:///no/such/module.mjs" }), "failed: Cannot find module"],
  ])("is named %#", async (format, problem) => {
    await expect(readWith(format)).rejects.toMatchObject({
      code: "plugin_failed",
      message: expect.stringContaining(`The format notes ${problem}`),
    });
  });

  it("may name the failure itself", async () => {
    const locked = new WebfetchError("unreadable", "It is locked.", { hint: "Unlock it." });
    await expect(readWith(notes(fail(locked)))).rejects.toBe(locked);
  });

  it("can't pass on control codes, another address or a fallback's mark", async () => {
    const page = { ...saying("https://b.test", "\x1b[31mred\u202e"), title: "A\nB", via: "jina" };
    const read = await readWith(notes(() => page));
    expect(read).toMatchObject({ ...NOTE, title: "A B", text: "red" });
    expect(read.via).toBeUndefined();
  });

  it("is stopped at the deadline in a worker, even in an endless loop", async () => {
    const folder = folderOf({ "loop.mjs": "export default { read() { for (;;); } };" });
    const moduleUrl = pathToFileURL(join(folder, "loop.mjs")).href;
    const format = notes(() => {}, { moduleUrl });
    await expect(readWith(format, { pageTimeoutMs: 500 })).rejects.toMatchObject({
      code: "timeout",
      message: expect.stringContaining("The format notes"),
    });
  });

  it("costs a folder only its own files when it hangs", async () => {
    const read = vi.fn(() => new Promise(() => {}));
    const onEvent = vi.fn();
    const dirs = [folderOf({ "a.note": "text", "b.md": FACT })];
    const options = { formats: [notes(read)], dirs, pageTimeoutMs: 200, onEvent };
    expect((await pipelineWith({}, options).search(QUERY)).sources[0].passages).toEqual([FACT]);
    expect(read.mock.calls[0][1].signal.aborted).toBe(true);
    expect(onEvent).toHaveBeenCalledWith({
      type: "warning",
      message: expect.stringMatching(/a\.note\. The format notes took longer/),
    });
  });

  it("is not remembered as the page's failure", async () => {
    const { env, site } = await servePages({ "/a.note": sent("text/plain", "text") });
    const read = vi.fn(({ url }) => saying(url, FACT)).mockRejectedValueOnce(new Error("Once"));
    const pipeline = pipelineWith(env, { formats: [notes(read)] });
    await expect(pipeline.read(`${site.url}/a.note`)).rejects.toThrow("Once");
    expect((await pipeline.read(`${site.url}/a.note`)).text).toBe(FACT);
  });

  it.each([
    [subtitles, "formats must be a list"],
    [[null], "formats[0] has no name"],
    [[subtitles, notes()], "formats[1] has no read()"],
    [[notes(() => {}, { extensions: [".note"] })], "without dots"],
    [[notes(() => {}, { extensions: [] })], "to be known by"],
  ])("is refused if it is malformed %#", async (formats, problem) => {
    await expect(pipelineWith({}, { formats }).extract("text", NOTE)).rejects.toMatchObject({
      code: "invalid_setting",
      message: expect.stringContaining(problem),
    });
  });
});

describe("what was stored under other formats", () => {
  const saysOf = (word, version) =>
    notes(({ url }) => saying(url, `The lighthouse is ${word}.`), { extensions: ["txt"], version });
  const setups = [
    [undefined, "plain", false],
    [[saysOf("red", 1)], "red", false],
    [[saysOf("blue", 2)], "blue", false],
    [[], "plain", true],
    [[saysOf("red", 1)], "red", true],
  ];

  it("is not served from the cache", async () => {
    const { env, site } = await servePages({
      "/a.txt": sent("text/plain", "The lighthouse is plain."),
    });
    const cache = Object.assign(new MemoryCache(), { close: async () => {} });
    for (const [formats, word, cached] of setups) {
      const page = await pipelineWith(env, { formats, cache }).read(`${site.url}/a.txt`);
      expect(page).toMatchObject({ text: `The lighthouse is ${word}.`, cached });
    }
  });

  it("keeps the keys of the first release when there is no plugin", async () => {
    const { site } = await servePages({ "/": sent("text/plain", "text") });
    const cache = new MemoryCache();
    const set = vi.spyOn(cache, "set");
    await pipelineWith({}, { cache, allowHosts: ["127.0.0.1"], formats: [] }).read(site.url);
    expect(set.mock.calls.map(([key]) => key)).toContainEqual(
      expect.stringMatching(/^page:s00j_xBeZX-ihZyS6qKQhw:/),
    );
  });

  it("is not searched in a folder's index", async () => {
    const [home, dirs] = [tempFolder(), [folderOf({ "a.txt": "The lighthouse is plain." })]];
    for (const [formats, word, wasIndexed] of setups) {
      const events = [];
      const onEvent = ({ type }) => events.push(type);
      const { sources } = await pipelineWith({}, { formats, home, dirs, onEvent }).search(word);
      expect(sources[0].passages).toEqual([`The lighthouse is ${word}.`]);
      expect(events.includes("index")).toBe(!wasIndexed);
    }
  });
});
