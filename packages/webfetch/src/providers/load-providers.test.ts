import { join } from "node:path";
import { createHttp } from "@webfetch/http";
import { createSearch } from "@webfetch/search";
import { describe, expect, it, onTestFinished } from "vitest";
import { callContext, mcpReply, sendReply, serve, tempFolder, toolText } from "#test-support";
import { resolveSettings } from "../settings/resolve.js";
import { loadProviders } from "./load-providers.js";

const namesFor = async (settings) => (await loadProviders(settings)).map(({ name }) => name);
const local = { name: "local", search: async () => [] };
const KEYLESS = ["duckduckgo", "keenable", "parallel", "exa", "tavily", "wikipedia"];
const PLUG = '{ name: "plug", search: () => [{ url: "https://a.example/" }] }';

async function search(settings) {
  const searcher = createSearch({ providers: await loadProviders(settings), http: createHttp() });
  return searcher.search({ query: "q", count: 5 }, callContext());
}

it.each([
  [{}, KEYLESS],
  [{ keenableApiKey: "k", parallelApiKey: "k", exaApiKey: "k" }, KEYLESS],
  [{ exaApiKey: "k", braveApiKey: "k" }, ["brave"]],
  [{ providers: ["Exa", "parallel"] }, ["exa", "parallel"]],
  [
    { serperApiKey: "k", braveApiKey: "k", searxngUrl: "http://localhost:1" },
    ["searxng", "brave", "serper"],
  ],
  [{ tavilyApiKey: "k" }, ["tavily"]],
  [
    { providers: ["Wikipedia", "jina", "wikipedia"], jinaApiKey: "k", braveApiKey: "k" },
    ["wikipedia", "jina"],
  ],
  [{ local, braveApiKey: "k" }, ["local"]],
  [{ local, providers: ["duckduckgo", "local"] }, ["duckduckgo", "local"]],
])("uses for %j: %j", async (settings, names) => {
  expect(await namesFor(settings)).toEqual(names);
});

it("falls through every keyless provider to Wikipedia, and says so", async () => {
  const replies = {
    "/d": { status: 202 },
    "/k": { status: 500 },
    "/p": { body: "{" },
    "/e": mcpReply(toolText({ results: [] }, { _meta: { "ai.exa/rateLimited": true } }), "stream"),
    "/t": { status: 429 },
    "/w": { body: { query: { search: [{ title: "Q" }] } } },
  };
  const { url } = await serve((request, response) =>
    sendReply(response, replies[request.url.pathname]),
  );
  expect(
    await search({
      endpoints: Object.fromEntries(KEYLESS.map((name) => [name, `${url}/${name[0]}`])),
    }),
  ).toMatchObject({
    providers: ["wikipedia"],
    notes: [
      "duckduckgo was blocked, keenable failed, parallel sent an unreadable reply, exa was rate-limited, tavily was rate-limited; wikipedia answered.",
    ],
  });
});

it.each([
  ["barve", /Built in: searxng/],
  ["duckduck", /Did you mean duckduckgo\?/],
  ["searx", /Did you mean searxng\?/],
  ["ddg", /Did you mean duckduckgo\?/],
  ["marginalia", /For a plugin/],
  ["node:fs", /For a plugin/],
  ["./nope.mjs", /absolute path/],
  ["brave", /BRAVE_API_KEY/],
  ["searxng", /SEARXNG_URL/],
  ["local", /WEBFETCH_DIRS/],
])("says what to do about %s", async (name, hint) => {
  await expect(namesFor({ providers: [name] })).rejects.toMatchObject({
    code: "invalid_setting",
    hint: expect.stringMatching(hint),
  });
});

it("reads WEBFETCH_PACE", () => {
  const paces = (WEBFETCH_PACE) => resolveSettings({ env: { WEBFETCH_PACE } }).paces;
  expect(paces("SearXNG=5/s, jina = 3/1.5min")).toEqual({
    searxng: { requests: 5, perMs: 1000 },
    jina: { requests: 3, perMs: 90_000 },
  });
  for (const wrong of ["5/s", "a=0/s", "a=5", "a=1/0s"])
    expect(() => paces(wrong)).toThrow("WEBFETCH_PACE must be");
});

describe("plugins", () => {
  it.each([
    ["plug.mjs", { "plug.mjs": `export default ${PLUG}` }],
    ["plug.mjs", { "plug.mjs": `export default async ({ env }) => env.WANTED && (${PLUG})` }],
    ["plug.cjs", { "plug.cjs": `module.exports = ${PLUG}` }],
    ["plug.cjs", { "plug.cjs": `exports.default = ${PLUG}` }],
    [".", { "package.json": '{"main": "lib/p"}', "lib/p.js": `module.exports = ${PLUG}` }],
    [
      ".",
      {
        "package.json": '{"exports": {".": {"types": "./x", "import": "./p.mjs"}}}',
        "p.mjs": `export default ${PLUG}`,
      },
    ],
  ])("loads %s from %j", async (path, files) => {
    expect(
      (await search({ providers: [join(tempFolder(files), path)], env: { WANTED: "1" } }))
        .providers,
    ).toEqual(["plug"]);
  });

  it.each(["keenable", "parallel", "exa"])(
    "lets a plugin called %s keep its name, when it is named",
    async (name) => {
      const home = tempFolder({
        [`plugins/node_modules/${name}/package.json`]: "{}",
        [`plugins/node_modules/${name}/index.js`]: `module.exports = ${PLUG}`,
      });
      expect(await namesFor({ providers: [name], home })).toEqual(["plug"]);
      expect(await namesFor({ home })).toEqual(KEYLESS);
    },
  );

  it("does not send a broken plugin's queries to the built-in provider of its name", async () => {
    const home = tempFolder({ "plugins/node_modules/exa/package.json": "{}" });
    const endpoints = { exa: process.env.WEBFETCH_EXA_URL };
    await expect(search({ providers: ["exa"], home, endpoints })).rejects.toThrow(
      "exa could not be loaded",
    );
  });

  it("finds a package in the data folder, but never in the current one", async () => {
    const folder = tempFolder({
      "plugins/node_modules/@me/plug/package.json": "{}",
      "plugins/node_modules/@me/plug/index.js": `module.exports = ${PLUG}`,
    });
    expect(await namesFor({ providers: ["@me/plug"], home: folder })).toEqual(["plug"]);
    const before = process.cwd();
    process.chdir(join(folder, "plugins"));
    onTestFinished(() => process.chdir(before));
    await expect(
      namesFor({ providers: ["@me/plug"], home: join(folder, "plugins/home") }),
    ).rejects.toThrow("Unknown search provider");
  });

  it.each([
    "export const x = 1",
    "syntax error",
    "export default 7",
    "export default ({ env }) => { throw new Error(env.MY_TOKEN) }",
  ])("loses only its own hits, and shows no key, with: %s", async (source) => {
    const folder = tempFolder({ "bad.mjs": source, "good.mjs": `export default ${PLUG}` });
    const [bad, good] = [join(folder, "bad.mjs"), join(folder, "good.mjs")];
    const env = { MY_TOKEN: "dummy-token-123" };
    expect(await search({ providers: [bad, good], env })).toMatchObject({
      providers: ["plug"],
      notes: ["bad.mjs failed; plug answered."],
    });
    const error = await search({ providers: [bad], env }).catch((thrown) => thrown);
    expect(error.message).toMatch(/^bad\.mjs could not be loaded: /);
    expect(error.message).not.toContain(env.MY_TOKEN);
  });
});
