// biome-ignore-all lint/suspicious/noTemplateCurlyInString: this is the clients' syntax.
import { realpathSync } from "node:fs";
import { delimiter, join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, it } from "vitest";
import { repoPath, runNode, serveSmallWeb, tempFolder } from "#test-support";

const FACT = "The Orla ferry leaves at seven.";
const run = (args, options) =>
  runNode([repoPath("apps/cli/dist/main.js"), "mcp-config", ...args], options);

async function entryFor(args, options) {
  const { mcpServers, servers } = JSON.parse((await run(args, options)).stdout);
  return (mcpServers ?? servers).webfetch;
}

/** Starts the server as a desktop app does: in a folder of its own, with only the printed variables. */
async function search(entry, query) {
  const client = new Client({ name: "test", version: "0" });
  await client.connect(new StdioClientTransport({ ...entry, cwd: tempFolder(), stderr: "ignore" }));
  const { content } = await client
    .callTool({ name: "web_search", arguments: { query } })
    .finally(() => client.close());
  return content[0].text;
}

const SETUP = {
  SEARXNG_URL: "http://localhost:8888",
  WEBFETCH_PROVIDERS: "searxng,brave",
  WEBFETCH_MCP_TOOLS: "status",
  BRAVE_API_KEY: "hunter2-brave",
  WEBFETCH_CACHE: "redis://:hunter2@cache.test",
  WEBFETCH_TAVILY_URL: "gateway.test/?api_key=hunter2",
  WEBFETCH_HOST_HEADERS: '{"wiki.test": {"X-Anything": "hunter2"}}',
  WEBFETCH_PLUGIN_LOGIN: "hunter2",
  HTTP_PROXY: "ann:hunter2/x@proxy.test:3128",
  all_proxy: "socks5h://proxy.test",
  WEBFETCH_HTTP_TOKEN: "hunter2",
  OPENAI_API_KEY: "hunter2",
};
const SECRETS = [
  "BRAVE_API_KEY",
  "HTTP_PROXY",
  "WEBFETCH_CACHE",
  "WEBFETCH_HOST_HEADERS",
  "WEBFETCH_PLUGIN_LOGIN",
  "WEBFETCH_TAVILY_URL",
];

it.each([
  ["claude-code", "${NAME}", "${all_proxy:-}"],
  ["cursor", "${env:NAME}", "${env:all_proxy}"],
  ["vscode", "${env:NAME}", "${env:all_proxy}"],
  ["claude-desktop", "", SETUP.all_proxy],
])("copies settings for %s, and writes a secret as %j", async (client, secret, all_proxy) => {
  const { stdout, stderr } = await run([client], { env: SETUP });
  const { mcpServers, servers } = JSON.parse(stdout);
  expect((client === "vscode" ? servers : mcpServers).webfetch.env).toMatchObject({
    SEARXNG_URL: SETUP.SEARXNG_URL,
    WEBFETCH_PROVIDERS: SETUP.WEBFETCH_PROVIDERS,
    WEBFETCH_MCP_TOOLS: "status",
    all_proxy,
    ...Object.fromEntries(SECRETS.map((name) => [name, secret.replace("NAME", name)])),
  });
  expect(stdout.includes('"type": "stdio"')).toBe(["cursor", "vscode"].includes(client));
  expect(stderr).toContain(SECRETS.join(", "));
  expect(stdout + stderr).not.toMatch(/hunter2|OPENAI|HTTP_TOKEN/);
});

it("gives Codex its names in env_vars, and its values in a table after them", async () => {
  const { stdout } = await run(["codex"], { env: SETUP });
  const [server, values] = stdout.split("\n\n[mcp_servers.webfetch.env]\n");
  expect(server).toMatch(
    /^\[mcp_servers\.webfetch\]\ncommand = ".+"\nargs = \[".+"\]\nenv_vars = /,
  );
  expect(JSON.parse(server.split("env_vars = ")[1])).toEqual([...SECRETS, "all_proxy"]);
  expect(values).toContain('SEARXNG_URL = "http://localhost:8888"\n');
  expect(stdout).not.toContain("hunter2");
});

it("makes every path absolute, and passes a plugin's key", async () => {
  const cwd = realpathSync(tempFolder({ "a, b/notes/x.md": "", "a, b/docs/x.md": "" }));
  const env = {
    WEBFETCH_DIRS: `a, b/notes${delimiter}a, b/docs`,
    WEBFETCH_PROVIDERS: "local, ./kagi.mjs",
    WEBFETCH_CACHE: "cache.db",
    WEBFETCH_MODEL_DIR: "'models'",
    NODE_EXTRA_CA_CERTS: "ca.pem",
    KAGI_API_KEY: "hunter2",
  };
  expect((await entryFor(["claude-code"], { env, cwd })).env).toMatchObject({
    WEBFETCH_DIRS: `${join(cwd, "a, b/notes")}${delimiter}${join(cwd, "a, b/docs")}`,
    WEBFETCH_PROVIDERS: `local,${join(cwd, "kagi.mjs")}`,
    WEBFETCH_CACHE: join(cwd, "cache.db"),
    WEBFETCH_MODEL_DIR: join(cwd, "models"),
    NODE_EXTRA_CA_CERTS: join(cwd, "ca.pem"),
    KAGI_API_KEY: "${KAGI_API_KEY}",
  });
});

it("does not put the current folder before a tilde", async () => {
  expect((await entryFor(["cursor", "--dir=~/notes"])).args.slice(-2)).toEqual([
    "--dir",
    "~/notes",
  ]);
});

it("starts a server that finds the relative paths of a config file", async () => {
  const cwd = tempFolder({
    "notes/orla.md": FACT,
    "my.env": "WEBFETCH_DIRS=notes\nJINA_API_KEY=hunter2",
  });
  const entry = await entryFor(["claude-desktop", "--config", "my.env"], { cwd });
  expect(JSON.stringify(entry)).not.toMatch(/hunter2|JINA_API_KEY/);
  expect(await search(entry, "Orla")).toContain(FACT);
});

it.each(["", "ann:hunter2@"])(
  "starts a server that asks the engine of a .env, with the login %j",
  async (login) => {
    const web = await serveSmallWeb();
    const { SEARXNG_URL, ...env } = web.env;
    const cwd = tempFolder({ ".env": `SEARXNG_URL=${SEARXNG_URL.replace("//", `//${login}`)}` });
    const entry = await entryFor(["claude-desktop"], { env, cwd });
    expect(JSON.stringify(entry)).not.toContain("hunter2");
    expect(await search(entry, web.question)).toContain(web.answer);
  },
);

it("starts a server that asks no other engine when a secret does not arrive", async () => {
  const entry = await entryFor(["claude-desktop"], {
    env: { SEARXNG_URL: "ann:hunter2@searx.test" },
  });
  expect(entry.env).toMatchObject({ SEARXNG_URL: "", WEBFETCH_PROVIDERS: "searxng" });
  expect(await search(entry, "Orla")).toMatch(/^\[Error invalid_setting\].*SEARXNG_URL/);
});

it("refuses a setting that the server would refuse", async () => {
  expect(await run(["codex"], { env: { WEBFETCH_HITS: "many" } })).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining("WEBFETCH_HITS"),
  });
});
