import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { repoPath, runNode, sendReply, serve, tempFolder } from "#test-support";
import { call, connectToProgram } from "./clients.js";

const guide = readFileSync(repoPath("docs/writing-a-provider.md"), "utf8");
const listings = [...guide.matchAll(/`([\w.]+\.js(?:on)?)`:\n\n```\w+\n(.*?)```/gs)];
const files = Object.fromEntries(listings.map(([, name, code]) => [name, code]));
const ANSWER = "The Marlow kettle boils one litre in 94 seconds.";

/** What `npm install` does with a folder. */
function install(folder, name, from) {
  const link = join(folder, "node_modules", name);
  mkdirSync(dirname(link), { recursive: true });
  symlinkSync(from, link, "junction");
}

function writePlugin() {
  const folder = tempFolder(files);
  install(folder, "@webfetch/core", repoPath("packages/core"));
  return folder;
}

async function startExa() {
  const site = await serve((_, response) =>
    sendReply(response, {
      headers: { "content-type": "text/html" },
      body: `<title>Kettle</title><p>${ANSWER}</p>`,
    }),
  );
  const exa = await serve((_, response) =>
    sendReply(response, { body: { results: [{ url: `${site.url}/kettle`, title: null }] } }),
  );
  return {
    exa,
    env: {
      EXA_API_KEY: "dummy-exa-key",
      WEBFETCH_EXA_URL: exa.url,
      WEBFETCH_ALLOW_HOSTS: site.host,
    },
  };
}

it("lists in the guide the very files of the example", () => {
  expect(Object.keys(files)).toEqual(["package.json", "index.js", "index.test.js"]);
  for (const [name, code] of Object.entries(files)) {
    expect(code).toBe(readFileSync(repoPath("docs/examples/exa-provider", name), "utf8"));
  }
});

it("passes the contract suite under Node's own test runner", async () => {
  const { code, stdout } = await runNode(["--test", "--test-reporter=tap"], { cwd: writePlugin() });
  expect(stdout).toMatch(/# pass [1-9]\d*\n# fail 0/);
  expect(code).toBe(0);
});

it("works by path in the command line, with caching", async () => {
  const { exa, env } = await startExa();
  const settings = { ...env, WEBFETCH_PROVIDERS: writePlugin(), WEBFETCH_HOME: tempFolder() };
  for (const cached of [false, true]) {
    const { stdout } = await runNode(
      [repoPath("apps/cli/dist/main.js"), "search", "marlow kettle boil time", "--json"],
      { env: settings },
    );
    expect(JSON.parse(stdout)).toMatchObject({
      providers: ["exa"],
      cached,
      sources: [{ passages: [ANSWER] }],
    });
  }
  expect(exa.requests.map(({ headers }) => headers["x-api-key"])).toEqual(["dummy-exa-key"]);
});

it("works by package name in the MCP server", async () => {
  const { env } = await startExa();
  const home = tempFolder();
  install(join(home, "plugins"), "webfetch-provider-exa", writePlugin());
  const client = await connectToProgram({
    env: { ...env, WEBFETCH_PROVIDERS: "webfetch-provider-exa", WEBFETCH_HOME: home },
  });
  const { text } = await call(client, "web_search", { query: "marlow kettle boil time" });
  expect(text).toContain(ANSWER);
  expect(text).toContain("exa");
});

it("does not let a plugin that hangs hold the command open", async () => {
  const { env } = await startExa();
  const stuck =
    'export default { name: "stuck", search: () => new Promise(() => setInterval(() => {}, 1000)) }';
  const WEBFETCH_PROVIDERS = `${join(tempFolder({ "stuck.mjs": stuck }), "stuck.mjs")},${writePlugin()}`;
  const { code, stdout } = await runNode(
    [repoPath("apps/cli/dist/main.js"), "search", "marlow kettle"],
    { env: { ...env, WEBFETCH_PROVIDERS } },
  );
  expect([code, stdout]).toEqual([0, expect.stringContaining(ANSWER)]);
});
