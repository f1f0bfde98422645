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

async function startEngine() {
  const site = await serve((_, response) =>
    sendReply(response, {
      headers: { "content-type": "text/html" },
      body: `<title>Kettle</title><p>${ANSWER}</p>`,
    }),
  );
  const engine = await serve((_, response) =>
    sendReply(response, { body: { results: [{ url: `${site.url}/kettle`, title: null }] } }),
  );
  return {
    engine,
    env: {
      MARGINALIA_API_KEY: "dummy-plugin-key",
      WEBFETCH_MARGINALIA_URL: engine.url,
      WEBFETCH_ALLOW_HOSTS: site.host,
    },
  };
}

it("lists in the guide the very files of the example", () => {
  expect(Object.keys(files)).toEqual(["package.json", "index.js", "index.test.js"]);
  for (const [name, code] of Object.entries(files)) {
    expect(code).toBe(readFileSync(repoPath("docs/examples/marginalia-provider", name), "utf8"));
  }
});

it("passes the contract suite under Node's own test runner", async () => {
  const { code, stdout } = await runNode(["--test", "--test-reporter=tap"], { cwd: writePlugin() });
  expect(stdout).toMatch(/# pass [1-9]\d*\n# fail 0/);
  expect(code).toBe(0);
});

it("works by path in the command line, with caching", async () => {
  const { engine, env } = await startEngine();
  const settings = { ...env, WEBFETCH_PROVIDERS: writePlugin(), WEBFETCH_HOME: tempFolder() };
  for (const cached of [false, true]) {
    const { stdout } = await runNode(
      [repoPath("apps/cli/dist/main.js"), "search", "marlow kettle boil time", "--json"],
      { env: settings },
    );
    expect(JSON.parse(stdout)).toMatchObject({
      providers: ["marginalia"],
      cached,
      sources: [{ passages: [ANSWER] }],
    });
  }
  expect(engine.requests.map(({ headers }) => headers["api-key"])).toEqual(["dummy-plugin-key"]);
});

it("works by package name in the MCP server", async () => {
  const { env } = await startEngine();
  const home = tempFolder();
  install(join(home, "plugins"), "webfetch-provider-marginalia", writePlugin());
  const client = await connectToProgram({
    env: { ...env, WEBFETCH_PROVIDERS: "webfetch-provider-marginalia", WEBFETCH_HOME: home },
  });
  const { text } = await call(client, "web_search", { query: "marlow kettle boil time" });
  expect(text).toContain(ANSWER);
  expect(text).toContain("marginalia");
});

it("does not let a plugin that hangs hold the command open", async () => {
  const { env } = await startEngine();
  const stuck =
    'export default { name: "stuck", search: () => new Promise(() => setInterval(() => {}, 1000)) }';
  const WEBFETCH_PROVIDERS = `${join(tempFolder({ "stuck.mjs": stuck }), "stuck.mjs")},${writePlugin()}`;
  const { code, stdout } = await runNode(
    [repoPath("apps/cli/dist/main.js"), "search", "marlow kettle"],
    { env: { ...env, WEBFETCH_PROVIDERS } },
  );
  expect([code, stdout]).toEqual([0, expect.stringContaining(ANSWER)]);
});

it("takes a package beside webfetch with a built-in's name for a plugin only if it is one", async () => {
  const NODE_PATH = tempFolder({
    "exa/package.json": "{}",
    "exa/index.js": 'module.exports = { name: "mine", search: () => [] }',
    "parallel/package.json": "{}",
    "parallel/index.js": "module.exports = { map() {} }",
  });
  const { stdout } = await runNode([repoPath("apps/cli/dist/main.js"), "search", "kettle"], {
    env: { NODE_PATH, WEBFETCH_PROVIDERS: "parallel,exa" },
  });
  expect(stdout).toContain("parallel could not be reached; mine answered.");
});
