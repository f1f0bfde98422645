import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { describe, expect, it } from "vitest";
import { article, servePages } from "#test-support";
import { callTool, handleFetchUrl, handleWebSearch, toSearchResultBlocks } from "../src/index.js";
import { pipelineWith } from "./pipelines.js";

async function serving(page, snippet = "") {
  const { env, site } = await servePages({ "/page": page }, { "/page": snippet });
  return { pipeline: pipelineWith(env), url: `${site.url}/page` };
}

describe("a page about another product", () => {
  const HERON = article(
    "Heron 12 multimeter",
    "<h2>Specifications</h2><p>The DC voltage accuracy is 0.07%.</p>",
  );
  const query = "What is the DC voltage accuracy of the Fluke 87V?";

  it("is weak evidence in a search, which names what no page mentions", async () => {
    const { text, result } = await callTool("web_search", { query }, await serving(HERON));
    expect(text).toContain('\n[Note] Weak evidence: no page mentions "Fluke 87V".');
    expect(result.confidence).toBeLessThan(0.5);
  });

  it("is so for fetch_url too", async () => {
    const { pipeline, url } = await serving(HERON);
    const { text, result } = await callTool("fetch_url", { url, query }, { pipeline });
    expect(text).toContain('\n[Note] Weak evidence: the page does not mention "Fluke 87V".');
    expect(result.confidence).toBeLessThan(0.5);
  });
});

describe("a best section that does not fit", () => {
  const fixes = (version) =>
    Array.from(
      { length: 90 },
      (_, at) => `<li>Fixed valve ${at} of release ${version} in the lamp.</li>`,
    ).join("");
  const release = (version, id) =>
    `<h2>${version}</h2><h3 ${id}>Bug Fixes</h3><ul>${fixes(version)}</ul>`;
  const query = "lamp 1.7.4 bug fixes";

  it.each([
    ["its anchor", 'id="fixes-2"', "#fixes-2"],
    ["its path", "", "Changelog > 1.7.4 > Bug Fixes"],
  ])("ends the reply with the call that reads it, by %s", async (_, id, name) => {
    const { pipeline, url } = await serving(
      article("Changelog", release("1.7.5", "") + release("1.7.4", id)),
    );
    const reply = await callTool("web_search", { query }, { pipeline });
    const call = `fetch_url url="${url}" section="${name}"`;
    expect(reply.text.split("\n").at(-1)).toBe(`[Next] The whole section: ${call}`);
    expect(countTokens(reply.text)).toBeLessThanOrEqual(800);
    expect(JSON.stringify(toSearchResultBlocks(reply))).toContain("[Next]");
    expect(await handleFetchUrl({ url, query, max_tokens: 600 }, { pipeline })).toContain(call);

    const section = await handleFetchUrl(reply.result.next, { pipeline });
    expect(section.match(/release 1\.7\.4/g)).toHaveLength(90);
    expect(section).not.toContain("1.7.5");
  });
});

it("hands the engine's snippet to the ranker", async () => {
  const piers = Array.from(
    { length: 40 },
    (_, at) => `The Orla ferry leaves from pier ${at} when the tide allows it.`,
  );
  const { pipeline } = await serving(
    article("Ferries", piers.map((text) => `<p>${text}</p>`).join("")),
    piers[31],
  );
  expect(
    await handleWebSearch({ query: "Orla ferry leaves", max_tokens: 120 }, { pipeline }),
  ).toContain(piers[31]);
});
