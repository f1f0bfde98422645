import { describe, expect, it } from "vitest";
import { article, mcpReply, sendReply, serve, tempFolder, toolText } from "#test-support";
import { handleWebSearch } from "../src/index.js";
import { pipelineWith } from "./pipelines.js";

const query = "How tall is the Orla lighthouse?";
const FACT = "The Orla lighthouse is 41 metres tall.";
const INTRO = "Orla is an island with a harbour and forty houses.";
const LABEL = "(search provider's copy, page not read)";

/** Each provider's reply of one hit that brings these excerpts. */
const REPLIES = {
  keenable: (hit, texts) => ({ body: { results: [{ ...hit, snippet: texts.join("\n\n") }] } }),
  parallel: (hit, excerpts) => mcpReply(toolText({ results: [{ ...hit, excerpts }] })),
  exa: (hit, highlights) => mcpReply(toolText({ results: [{ ...hit, highlights }] }), "stream"),
  tavily: (hit, texts) => ({ body: { results: [{ ...hit, content: texts.join("\n\n") }] } }),
  jina: (hit, texts) => ({ body: { data: [{ ...hit, content: texts.join("\n\n") }] } }),
  brave: (hit, [description, ...extra_snippets]) => ({
    body: { web: { results: [{ ...hit, description, extra_snippets }] } },
  }),
};

const html = (body) => (response) =>
  sendReply(response, { headers: { "content-type": "text/html" }, body });
const PAGES = {
  forbidden: (response) => sendReply(response, { status: 403 }),
  blocked: (response) =>
    sendReply(response, { status: 503, headers: { "cf-mitigated": "challenge" } }),
  needs_javascript: html(
    '<title>App</title><noscript>You need to enable JavaScript to run this app.</noscript><div id="root"></div><script src="/app.js"></script>',
  ),
  timeout: () => {},
};

async function setUp(name, page, texts = [INTRO, FACT], env = {}) {
  const site = await serve((_, response) => page(response));
  const url = `${site.url}/orla`;
  const engine = await serve((_, response) =>
    sendReply(response, REPLIES[name]({ url, title: "Orla" }, texts)),
  );
  const settings = {
    WEBFETCH_PROVIDERS: name,
    [`WEBFETCH_${name.toUpperCase()}_URL`]: engine.url,
    [`${name.toUpperCase()}_API_KEY`]: "dummy-key",
    WEBFETCH_ALLOW_HOSTS: site.host,
    WEBFETCH_HOME: tempFolder(),
    ...env,
  };
  // A new pipeline each time, as with separate runs of the command.
  const pipeline = () => pipelineWith(settings);
  const search = (input = { query }) => handleWebSearch(input, { pipeline: pipeline() });
  return { url, engine, pipeline, search };
}

it.each(Object.keys(REPLIES))(
  "ranks %s's text for a refused page, fresh and cached",
  async (name) => {
    const { engine, search } = await setUp(name, PAGES.forbidden);
    for (const status of [/^\[Fresh from/, /^\[Cached/]) {
      const reply = await search();
      expect(reply).toMatch(status);
      expect(reply).toContain(`[Source 1] Orla ${LABEL}`);
      expect(reply).toContain(FACT);
    }
    expect(engine.requests).toHaveLength(1);
  },
);

it.each(["blocked", "needs_javascript", "timeout"])(
  "ranks the text if the page ends in %s",
  async (code) => {
    const env = code === "timeout" ? { WEBFETCH_PAGE_TIMEOUT_MS: "300" } : {};
    const { pipeline } = await setUp("exa", PAGES[code], undefined, env);
    for (const cached of [false, true]) {
      const result = await pipeline().search(query);
      expect(result).toMatchObject({ cached, sources: [{ via: "provider" }] });
      expect(result.notes).toContain(`Pages not read: 1 ${code}.`);
      expect(result.sources[0].passages.join("\n")).toContain(FACT);
    }
  },
);

it("never passes the text off as the page", async () => {
  const { url, pipeline, search } = await setUp("keenable", PAGES.forbidden);
  await search();
  await expect(pipeline().read(url)).rejects.toMatchObject({ code: "forbidden" });
});

it("names no anchor or section to read on at, in a page that can't be read", async () => {
  const steps = Array.from(
    { length: 60 },
    (_, at) => `${at + 1}. Turn valve ${at + 1} a quarter to the left and wait for the gauge.`,
  );
  const text = `## Steps to light the Orla lamp\n\n${steps.join("\n")}`;
  const { search } = await setUp("parallel", PAGES.forbidden, [text]);
  const reply = await search({ query: "steps to light the Orla lamp", max_tokens: 500 });
  expect(reply).toMatch(/# Steps to light the Orla lamp\n1\. .*more steps\)$/s);
});

it("prefers the page itself", async () => {
  const own = "The Orla lighthouse has been 43 metres tall since its new lantern was fitted.";
  const { search } = await setUp("parallel", html(article("Orla", `<p>${own}</p>`)));
  const reply = await search();
  expect(reply).toContain(own);
  expect(reply).not.toMatch(/41 metres|provider's copy/);
});

describe("separate excerpts", () => {
  it("are not read under each other's headings or code fences, and their gap is marked", async () => {
    const old = "## The old Orla lighthouse\n\nThe old lighthouse was 12 metres tall.\n\n```\nplan";
    const { search } = await setUp("parallel", PAGES.forbidden, [old, FACT]);
    const reply = await search();
    expect(reply).toContain(FACT);
    expect(reply).not.toMatch(/(12 metres tall\.|plan|```)\n+The Orla/);
  });

  it("stay verbatim when they are plain text", async () => {
    const code = "# Set __height__ of the Orla lighthouse to 2*3*7 in Vec<T>, as [a](b) shows.";
    const { search } = await setUp("brave", PAGES.forbidden, [INTRO, code]);
    const reply = await search({ query: "set height of the Orla lighthouse" });
    expect(reply).toContain(code.slice(2));
  });
});
