import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { servePages, tempFolder } from "#test-support";
import { callTool, handleFetchUrl } from "../src/index.js";
import { pipelineWith } from "./pipelines.js";

const steps = (topic) =>
  Array.from({ length: 30 }, (_, at) => `Step ${at} of ${topic} takes a steady hand.`).join("\n\n");
const rows = Array.from({ length: 80 }, (_, at) => `| part ${at} | ${at * 3} g |`).join("\n");
const code = Array.from({ length: 80 }, (_, at) => `    trim(wick, ${at});`).join("\n");
const MANUAL = [
  "# Lamp manual",
  `## Lighting\n\n${steps("lighting")}`,
  `## Cleaning up\n\n${steps("cleaning")}\n\n### Soot\n\nVinegar lifts soot.`,
  `## Parts\n\n| Part | Weight |\n|---|---|\n${rows}`,
  `## Script\n\n\`\`\`js\n${code}\n\`\`\``,
].join("\n\n");

async function manual() {
  const send = (response) =>
    response.writeHead(200, { "content-type": "text/markdown" }).end(MANUAL);
  const { env, site } = await servePages({ "/manual": send });
  const pipeline = pipelineWith(env);
  const url = `${site.url}/manual`;
  return { site, url, pipeline, read: (input) => handleFetchUrl({ url, ...input }, { pipeline }) };
}

describe("a page longer than the budget", () => {
  it("comes with its size, an outline and the exact next call", async () => {
    const { read, url } = await manual();
    const reply = await read({ max_tokens: 300 });
    expect(reply).toMatch(/\[Outline\].*\n- Lamp manual\n {2}- Lighting\n {2}- Cleaning up\n/);
    expect(reply.split("\n").at(-1).replace(url, "URL")).toMatch(
      /^\[Next\] \d+ of \d+ characters left: fetch_url url="URL" offset=\d+$/,
    );
  });

  it("can be read to its end from one copy, with headers and fences in every slice", async () => {
    const { pipeline, url, site } = await manual();
    const slices = [];
    for (let offset = 0; offset !== undefined; ) {
      const { text, result } = await callTool(
        "fetch_url",
        { url, offset, max_tokens: 200 },
        { pipeline },
      );
      slices.push(result.sources[0].passages[0]);
      offset = /offset=(\d+)$/.exec(text)?.[1];
    }
    const content = (text) =>
      text.split("\n").filter((line) => line && !/^(```|\| Part|\|---)/.test(line));
    expect(content(slices.join("\n"))).toEqual(content(MANUAL));
    for (const slice of slices) {
      if (slice.includes("| part ")) expect(slice).toContain("| Part | Weight |");
      if (slice.includes("trim(")) expect(slice).toMatch(/```js\n[\s\S]*\n```$/);
    }
    expect(site.requests).toHaveLength(1);
  });

  it("is not cut between a heading and its text", async () => {
    const long = { type: "paragraph", text: "Oil ".repeat(400), path: [] };
    for (let words = 1; words < 70; words++) {
      const blocks = [
        { type: "paragraph", text: "wick ".repeat(words).trim(), path: [] },
        { type: "heading", level: 2, text: "How to fill the lamp", path: [] },
        { ...long, text: `${"x7Q".repeat(30)} ${long.text}` },
      ];
      const pipeline = { read: async (url) => ({ url, title: "", blocks, cached: false }) };
      const input = { url: "https://a.example/", max_tokens: 100 };
      const { result } = await callTool("fetch_url", input, { pipeline });
      expect(result.sources[0].passages[0].trimEnd()).not.toMatch(/##.*$/);
    }
  });

  it("names the end when the offset is past it", async () => {
    expect(await (await manual()).read({ offset: 1e6 })).toMatch(
      /^\[Error invalid_argument\] offset 1000000 is past the end/,
    );
  });
});

describe("a part of a page", () => {
  it.each(["Cleaning up", "## cleaning UP", "cleaning"])(
    "is found by the section %j, with its subsections",
    async (section) => {
      const reply = await (await manual()).read({ section });
      expect(reply).toMatch(/\n## Cleaning up\n[\s\S]*Vinegar lifts soot\.$/);
      expect(reply).not.toContain("lighting");
    },
  );

  it("lists the headings when the section is not there", async () => {
    expect(await (await manual()).read({ section: "Warranty" })).toMatch(
      /^\[Error section_not_found\].*"Lighting", "Cleaning up"/,
    );
  });

  it.each([undefined, 0])("is found by a fragment, with offset %s", async (offset) => {
    const { read, url } = await manual();
    expect(await read({ url: `${url}#soot`, offset, max_tokens: 200 })).toMatch(
      /^[^\n]*\n[^\n]*\n[^\n]*\n\n### Soot\n/,
    );
  });

  it("is found by a query, which falls back to the outline", async () => {
    const { read } = await manual();
    expect(await read({ query: "what lifts soot", max_tokens: 100 })).toContain(
      "Vinegar lifts soot.",
    );
    expect(await read({ query: "warranty" })).toMatch(
      /Nothing in the page matches[\s\S]*\[Outline\]/,
    );
  });

  it("is found outside the main content by * or by a query", async () => {
    const blocks = [
      { type: "paragraph", text: "A brass lamp.", path: [] },
      { type: "paragraph", text: "Delivery costs 4 euros.", path: [], boilerplate: true },
    ];
    const real = pipelineWith({});
    const pipeline = {
      read: async (url) => ({ url, title: "", blocks, cached: false }),
      passages: real.passages.bind(real),
    };
    const read = (input) =>
      handleFetchUrl({ url: "https://shop.example/", ...input }, { pipeline });
    expect(await read({})).not.toContain("Delivery");
    expect(await read({ section: "*" })).toContain("Delivery");
    expect(await read({ query: "delivery" })).toContain("4 euros");
  });
});

describe("what may be read", () => {
  it("is, among files, only what lies in the named folders", async () => {
    const root = tempFolder({
      "open/a.md": "Plain fact.",
      "open/.env": "KEY=1",
      "shut.md": "Secret.",
    });
    const pipeline = pipelineWith({ WEBFETCH_DIRS: `${root}/open` });
    const read = (path) => handleFetchUrl({ url: `${pathToFileURL(root)}/${path}` }, { pipeline });
    expect(await read("open/a.md")).toContain("Plain fact.");
    for (const path of ["shut.md", "open/../shut.md", "open/.env"])
      expect(await read(path)).toMatch(/^\[Error file_forbidden\]/);
  });

  it("is not a private page that another configuration stored", async () => {
    const { env, site } = await servePages({ "/wiki": "<p>The door code is 4417.</p>" });
    const home = { WEBFETCH_HOME: tempFolder() };
    expect((await pipelineWith({ ...env, ...home }).read(`${site.url}/wiki`)).text).toBe(
      "The door code is 4417.",
    );
    await expect(pipelineWith(home).read(`${site.url}/wiki`)).rejects.toMatchObject({
      code: "private_address",
    });
  });

  it.each(["ftp://a.example/x", "http://", "two words"])("is not %j", async (url) => {
    expect(await handleFetchUrl({ url }, { pipeline: pipelineWith({}) })).toMatch(
      /^\[Error invalid_url\]/,
    );
  });
});
