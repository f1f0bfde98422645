import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { serve } from "#test-support";
import { libreOfficeFile } from "../../fetch-extract/test/readers.js";
import { handleFetchUrl } from "../src/index.js";
import { HTML_CASES } from "./html-cases.js";
import { pipelineWith } from "./pipelines.js";

const fixture = (name) => readFileSync(new URL(`fixtures/reading/${name}`, import.meta.url));
const CASES = JSON.parse(fixture("cases.json").toString());

function serveFixtures() {
  return serve(({ url }, response) => {
    const name = url.pathname.slice(1);
    const { contentType = "text/html", rawResponse } =
      CASES.find(({ file }) => file === name) ?? {};
    if (rawResponse) response.socket.end(fixture(name));
    else response.writeHead(200, { "content-type": contentType }).end(fixture(name));
  });
}

for (const { file, args, mustContain, mustNotContain, why } of CASES) {
  it(`fetch_url reads ${file}`, async () => {
    const site = await serveFixtures();
    const pipeline = pipelineWith({ WEBFETCH_ALLOW_HOSTS: site.host });
    const reply = await handleFetchUrl({ url: `${site.url}/${file}`, ...args }, { pipeline });
    for (const text of mustContain) expect(reply, why).toContain(text);
    for (const text of mustNotContain) expect(reply, why).not.toContain(text);
  });
}

it.each(HTML_CASES)("fetch_url reads %s", async (kind, body, has, lacks = []) => {
  const contentType = kind.includes("README") ? "text/markdown" : "text/html; charset=utf-8";
  const site = await serve((_, response) =>
    response.setHeader("content-type", contentType).end(body),
  );
  const pipeline = pipelineWith({ WEBFETCH_ALLOW_HOSTS: site.host });
  const reply = await handleFetchUrl({ url: site.url }, { pipeline });
  for (const text of has) expect(reply).toContain(text);
  for (const text of lacks) expect(reply).not.toContain(text);
});

const PLOT = { data: { "image/jpeg": ["/9j/4AAQSkZJRg".repeat(40)], "text/plain": ["<Figure>"] } };

it.each([
  ["handbook.docx", libreOfficeFile("handbook.docx"), "A guest berth is held for six hours."],
  ["dues.xlsx", libreOfficeFile("dues.xlsx"), "| Skua | 30 Nov 2025 | (€ 80.00) | 5.0% |"],
  [
    "atom",
    '<feed><entry><title>Ice</title><link href="https://a.test/ice"/><updated>2025-01-09</updated><summary type="html">&lt;p>Shut.&lt;/p></summary></entry></feed>',
    "## Ice (2025-01-09)\n\nhttps://a.test/ice\n\nShut.",
  ],
  [
    "notebook",
    JSON.stringify({
      cells: [{ cell_type: "code", source: 'plot("ice")', outputs: [PLOT, { text: "12 cm" }] }],
    }),
    'plot("ice")\n```\n\n[picture]\n\n```output\n12 cm',
  ],
])("fetch_url reads %s with no name or type", async (_, file, expected) => {
  const site = await serve((_, response) => response.end(file));
  const pipeline = pipelineWith({
    WEBFETCH_ALLOW_HOSTS: site.host,
    WEBFETCH_PAGE_TIMEOUT_MS: "25000",
  });
  expect(await handleFetchUrl({ url: `${site.url}/download` }, { pipeline })).toContain(expected);
});
