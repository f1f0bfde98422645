import { describe, expect, it, vi } from "vitest";
import { serve } from "#test-support";
import { handleFetchUrl } from "../../src/index.js";
import { pipelineWith } from "../pipelines.js";
import { file, serveGitHub } from "./github-api.js";
import { serveWeb } from "./web.js";

// The addresses have real hosts' names, which are never looked up or dialled: a proxy stands in.
vi.mock("node:dns/promises", () => ({ lookup: async () => [] }));

const REPO = "/repos/ann/tool";
const FACT = "To poll a network drive, set `usePolling: true` and an interval of 300 ms.";
const QUESTION = { query: "how to poll a network drive", max_pages: 6 };
const FILES = {
  "README.md":
    "# Tool\n\nIt watches files. See [setup](/docs/setup.md), and [polling a network drive](https://github.com/ann/other).",
  "docs/setup.md": "# Setup\n\nInstall it, then read about [events](events.md).",
  "docs/events.md": "# Events\n\nEach change is an event. [Home](../README.md)",
  "docs/deep/polling.md": `# Polling\n\n${FACT}`,
  "notes/polling.md": "# Polling\n\nWe may poll a network drive one day.",
  "vendor/x/polling.md": "# Polling",
  "src/poll.ts": "export {};",
};
const tree = { tree: Object.keys(FILES).map((path) => ({ path, type: "blob" })) };

async function setUp(more = {}) {
  const contents = ["main", "HEAD"].flatMap((ref) =>
    Object.entries(FILES).map(([path, text]) => [
      `${REPO}/contents/${path}?ref=${ref}`,
      file(path, text),
    ]),
  );
  const api = await serveGitHub({
    ...Object.fromEntries(contents),
    [`${REPO}/readme`]: file("README.md", FILES["README.md"]),
    [`${REPO}/contents/docs?ref=main`]: [file("docs/setup.md", "")],
    [`${REPO}/git/trees/HEAD`]: tree,
    [`${REPO}/git/trees/main`]: tree,
    ...more,
  });
  return { api, ...(await serveWeb({ WEBFETCH_GITHUB_URL: api.url })) };
}

describe("asking a repository", () => {
  it("finds a document that nothing links to, and keeps to the repository's own", async () => {
    const { fetch, api } = await setUp();
    const reply = await fetch("github.com/ann/tool", QUESTION);
    expect(reply).toContain("https://github.com/ann/tool/blob/main/docs/deep/polling.md\n");
    expect(reply).toContain("interval of 300 ms");
    expect(api.asked().filter((path) => /other|vendor|src|README/.test(path))).toEqual([]);
    api.requests.length = 0;
    expect([await fetch("github.com/ann/tool", QUESTION), api.requests]).toEqual([
      expect.stringMatching(/^\[Cached/),
      [],
    ]);
  });

  it.each(["tree/main/docs", "blob/main/docs/setup.md"])(
    "stays in the folder of %s",
    async (at) => {
      const { fetch, api } = await setUp();
      expect(await fetch(`github.com/ann/tool/${at}`, QUESTION)).toContain("interval of 300 ms");
      expect(api.asked().filter((path) => /notes|README/.test(path))).toEqual([]);
    },
  );

  it("follows the README's links when the list of files fails", async () => {
    const { fetch } = await setUp({ [`${REPO}/git/trees/HEAD`]: undefined });
    expect(
      await fetch("github.com/ann/tool", { ...QUESTION, query: "what is an event" }),
    ).toContain("Each change is an event.");
  });

  it("reads the raw host, within robots.txt, when it has no API", async () => {
    const web = await serve(({ url }, response) => {
      const text =
        url.pathname === "/robots.txt"
          ? "User-agent: *\nDisallow: /*/events.md"
          : FILES[url.pathname.replace("/ann/tool/main/", "")];
      response.writeHead(text ? 200 : 404, { "content-type": "text/plain" }).end(text);
    });
    const env = { WEBFETCH_SITE_APIS: "off", HTTP_PROXY: web.url, HTTPS_PROXY: web.url };
    const url = "http://github.com/ann/tool/blob/main/README.md";
    const input = { url, query: "setup: install it", max_pages: 6 };
    const reply = await handleFetchUrl(input, { pipeline: pipelineWith(env) });
    expect(reply).toMatch(/robots.txt forbids them[\s\S]*Install it/);
    expect(web.requests.map(({ url }) => url.pathname)).toEqual([
      "/ann/tool/main/README.md",
      "/robots.txt",
      "/ann/tool/main/docs/setup.md",
    ]);
  });
});

describe("a link that starts with a slash", () => {
  it("leads from the repository's root, in Markdown and in its HTML", async () => {
    const text = `[a](/a.md) <a href="/b.md">b</a> [c](/../../issues) [d](//d.example/) \`[e](/e)\`\n\n<p align="center"><a href='/f.md'>f</a> and more</p>`;
    const { fetch } = await setUp({ [`${REPO}/readme`]: file(".github/README.md", text) });
    const reply = await fetch("github.com/ann/tool");
    const home = "https://github.com/ann/tool";
    expect(reply).toContain(
      `[a](${home}/blob/main/a.md) [b](${home}/blob/main/b.md) [c](${home}/issues) [d](https://d.example/) \`[e](/e)\``,
    );
    expect(reply).toContain(`[f](${home}/blob/main/f.md)`);
  });
});
