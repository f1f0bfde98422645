import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { article, servePages, tempFolder } from "#test-support";
import { SCAN, writeManual, writePdf } from "../../fetch-extract/test/write-pdf.js";
import { handleFetchUrl, handleWebSearch } from "../src/index.js";
import { pipelineWith } from "./pipelines.js";

const MANUAL = writeManual(60);
/** So that a busy machine does not cut a reading short. */
const PATIENT = { WEBFETCH_PAGE_TIMEOUT_MS: "60000", WEBFETCH_CALL_TIMEOUT_MS: "60000" };

async function served(bytes = MANUAL, { headers = {}, others = {}, settings = {} } = {}) {
  const send = (response) =>
    response.writeHead(200, { "content-type": "application/pdf", ...headers }).end(bytes);
  const { env, site } = await servePages({ "/manual.pdf": send, ...others });
  const pipeline = pipelineWith({ ...env, ...PATIENT, ...settings });
  const url = `${site.url}/manual.pdf`;
  return {
    site,
    url,
    pipeline,
    read: (input = {}) => handleFetchUrl({ url, ...input }, { pipeline }),
    /** The pages that the cache holds. */
    held: async () => (await pipeline.read(url, { portion: { characters: 0 } })).partial,
  };
}

/** The arguments of the call that a reply ends with. */
function nextCall(reply: string) {
  const call = /^\[Next\] .*?: fetch_url (.*)$/m.exec(reply)?.[1];
  const pairs = [...(call ?? "").matchAll(/(\w+)=("[^"]*"|\d+)/g)];
  return call && Object.fromEntries(pairs.map(([, name, value]) => [name, JSON.parse(value)]));
}

const valvesIn = (text: string) => [...text.matchAll(/Valve V(\d+)/g)].map(([, at]) => Number(at));
const from = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);

/** Workers keep the true time, so to them every deadline has passed, and they read one page. */
function runOutOfTime() {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() - 600_000 });
  onTestFinished(() => void vi.useRealTimers());
}

describe("a long PDF", () => {
  it("gives its first slice and its whole outline from a few pages", async () => {
    const { read, held } = await served();
    const reply = await read({ max_tokens: 600 });
    expect(reply).toContain("Valve V1 opens");
    expect(reply).toMatch(/\[Outline\].*\n- Circuit 1\n[\s\S]*- Circuit 6\n/);
    expect(reply).toMatch(/\[Next\] Read pages 1-\d of 60\./);
    expect((await held()).last).toBeLessThan(8);
  });

  it("starts at #page=N without its header or the end of the sentence before", async () => {
    const { read, url, pipeline } = await served();
    const reply = await read({ url: `${url}#page=43`, max_tokens: 400 });
    expect(reply).toMatch(/\n\n\[page 43\]\n\nValve V43 opens at 301 kPa\./);
    expect(reply).toContain("nearest gauge 43 has come to rest.");
    const { partial, blocks } = await pipeline.read(url, { portion: { first: 43, last: 43 } });
    expect(partial.first).toBe(43);
    expect(blocks[0].path).toEqual(["Circuit 5"]);
  });

  it("gives a section of its outline, or some pages, by name", async () => {
    const { read } = await served();
    expect(valvesIn(await read({ section: "Circuit 4", max_tokens: 5000 }))).toEqual(from(31, 40));
    expect(valvesIn(await read({ section: "pages 7-8" }))).toEqual([7, 8]);
  });

  it("names a page that it lacks", async () => {
    const { read, url } = await served();
    expect(await read({ url: `${url}#page=61` })).toMatch(/no page 61\. It has pages 1 to 60\./);
  });

  it.each([
    ["its start", "", {}, 1],
    ["a page", "#page=25", {}, 25],
    ["its start when it may not be stored", "", { "cache-control": "no-store" }, 1],
  ])("is read from %s to its end by the calls that it gives", async (_, hash, headers, first) => {
    const { read, url, site } = await served(MANUAL, { headers });
    let text = "";
    for (let call = { url: url + hash }; call; ) {
      const reply = await read({ ...call, max_tokens: 1000 });
      text += reply;
      call = nextCall(reply);
    }
    expect(valvesIn(text)).toEqual(from(first, 60));
    expect(text.match(/nearest gauge \d+ has/g)).toHaveLength(60 - first);
    expect(site.requests).toHaveLength(1);
  });

  it("is whole for the library, and the same whatever was read before", async () => {
    const { read, pipeline, url, site } = await served();
    await read({ max_tokens: 300 });
    const page = await pipeline.read(url);
    expect(page.partial).toBeUndefined();
    expect(valvesIn(page.text)).toEqual(from(1, 60));
    expect(page.markdown).toBe((await pipeline.extract(MANUAL, { url })).markdown);
    expect(site.requests).toHaveLength(1);
  });
});

it("finds the pages of a PDF that the first release stored, with no count of them", async () => {
  const { pageCount, bookmarks, ...stored } = await pipelineWith({}).extract(MANUAL, {
    url: "https://example.org/manual.pdf",
  });
  const options = { pipeline: { read: async () => stored } };
  for (const input of [{ url: `${stored.url}#page=43` }, { url: stored.url, section: "page 43" }])
    expect(valvesIn(await handleFetchUrl(input, options))[0]).toBe(43);
});

describe("a PDF that outlasts the deadline", () => {
  it("says which pages were searched, and gives the call for the rest", async () => {
    const { read, site } = await served();
    runOutOfTime();
    const reply = await read({ query: "At what pressure does valve V52 open?" });
    expect(reply).toContain("[Note] Only page 1 of 60 was read in time");
    vi.useRealTimers();
    expect(await read(nextCall(reply))).toContain("Valve V52 opens at 364 kPa.");
    expect(site.requests).toHaveLength(1);
  });

  it("keeps the pages of each search", async () => {
    const { pipeline } = await served();
    runOutOfTime();
    const search = () => handleWebSearch({ query: "valve V2 opens" }, { pipeline });
    expect(await search()).toContain("Only page 1 of 60");
    const second = await search();
    expect(second).toContain("Only pages 1-2 of 60");
    expect(second).toContain("Valve V2 opens at 14 kPa.");
  });

  it("is read on in a search, though the other hits have long been in", async () => {
    const others = { "/a": article("Valves", "Valve V52 opens by hand."), "/b": "<p>Pumps.</p>" };
    const { read, pipeline } = await served(writeManual(200), {
      others,
      settings: { WEBFETCH_GRACE_MS: "1" },
    });
    await read({ max_tokens: 300 });
    expect(await handleWebSearch({ query: "valve V52 opens" }, { pipeline })).toContain("364 kPa");
  });
});

describe("scanned pages", () => {
  it("are named where the reply passes them, with the call for a picture", async () => {
    const { read, url } = await served(writeManual(60, { 41: SCAN, 42: SCAN }));
    expect(await read({ max_tokens: 400 })).not.toContain("[Note]");
    expect(await read({ url: `${url}#page=40` })).toContain(
      `[Note] No text was read from the scan or picture on pages 41-42. To see page 41: fetch_url url="${url}#page=41" image=true`,
    );
  });

  it("are named in a search", async () => {
    const { pipeline, url } = await served(writeManual(5, { 3: SCAN }));
    const reply = await handleWebSearch({ query: "valve V2 opens" }, { pipeline });
    expect(reply).toContain(`on page 3. To see page 3: fetch_url url="${url}#page=3" image=true`);
  });

  it.each([2, 40])("give that call when they are all %d pages of a file", async (count) => {
    const { read, url } = await served(writePdf(Array(count).fill(SCAN)));
    expect(await read({ url: `${url}#page=2` })).toContain(`url="${url}#page=2" image=true`);
  });
});

it("searches a folder's PDF from what was kept of it, until the file changes", async () => {
  const folder = tempFolder({ "manual.pdf": MANUAL });
  const env = { WEBFETCH_HOME: tempFolder(), WEBFETCH_DIRS: folder, WEBFETCH_PROVIDERS: "local" };
  const search = () =>
    handleWebSearch({ query: "valve V52 opens" }, { pipeline: pipelineWith(env) });
  expect(await search()).toContain("364 kPa");
  // Nothing but the first page could be extracted now.
  runOutOfTime();
  expect(await search()).toContain("364 kPa");
  const path = join(folder, "manual.pdf");
  writeFileSync(path, writePdf([[[72, 100, "Valve V52 opens at 9 kPa."]]]));
  const url = pathToFileURL(path).href;
  expect(await handleFetchUrl({ url }, { pipeline: pipelineWith(env) })).toContain("at 9 kPa");
  expect(await search()).toContain("at 9 kPa");
});
