import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { publint } from "publint";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import {
  article,
  cleanEnv,
  repoPath,
  runNode,
  servePages,
  tempFolder,
  writeFiles,
} from "#test-support";
import { published, readJson, run, withDependencies } from "./workspace.js";

const FACT = "The Orla lighthouse stands 41 metres tall.";
const tarballs = mkdtempSync(join(tmpdir(), "webfetch-tarballs-"));
const tarballOf = ({ name, version }) =>
  join(tarballs, `${name.replace("@", "").replace("/", "-")}-${version}.tgz`);

/** Plain npm, with nothing left of the command that started the checks. Where SQLite is compiled, -O0 is quicker. */
const npmEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(?!config_(registry|cache|userconfig|nodedir))/.test(name),
    ),
  ),
  CFLAGS: "-O0",
  CXXFLAGS: "-O0",
};

async function install(...specs) {
  const cwd = tempFolder({
    "package.json": '{"type": "module", "private": true}',
    "my notes/orla.md": FACT,
  });
  await run("npm", ["install", "--no-audit", "--no-fund", ...specs], { cwd, env: npmEnv });
  return cwd;
}

const installOurs = (names, ...more) =>
  install(...withDependencies(...names).map(tarballOf), ...more);

async function output(cwd, program, env) {
  writeFiles(cwd, { "program.js": program });
  const { stdout, stderr } = await runNode(["program.js"], { cwd, env });
  return stdout + stderr;
}

/** Uses both programs as a user would, and returns what the command line said on stderr. */
async function usePrograms(cwd) {
  const bin = (name) => join(cwd, "node_modules/.bin", name);
  // A page this large goes to a worker, whose file has to be found too.
  const { env } = await servePages({
    "/orla": article("Orla", `<p>${FACT}</p>${"<p>Carts went by.</p>".repeat(150_000)}`),
  });
  const web = await runNode([bin("webfetch"), "search", "Orla lighthouse"], { cwd, env });
  expect(web.stdout, web.stderr).toContain(FACT);
  const local = await runNode([bin("webfetch"), "search", "Orla", "--dir", "my notes"], { cwd });
  expect(local.stdout, local.stderr).toContain(FACT);

  const configured = JSON.parse(
    (await runNode([bin("webfetch"), "mcp-config", "cursor", "--dir", "my notes"], { cwd })).stdout,
  );
  for (const launch of [
    { command: bin("webfetch-mcp"), args: ["--dir", "my notes"] },
    configured.mcpServers.webfetch,
  ]) {
    const client = new Client({ name: "check", version: "0" });
    await client.connect(
      new StdioClientTransport({ ...launch, cwd, env: cleanEnv(), stderr: "ignore" }),
    );
    const { content } = await client
      .callTool({ name: "web_search", arguments: { query: "Orla" } })
      .finally(() => client.close());
    expect(content[0].text).toContain(FACT);
  }
  return web.stderr;
}

beforeAll(() => run("node", ["scripts/launch.mjs", "pack", tarballs], { cwd: repoPath() }));
afterAll(() => rmSync(tarballs, { recursive: true }));

it.each(published)("$name packs cleanly, with its licence and README", async (member) => {
  const tarball = new Uint8Array(readFileSync(tarballOf(member))).buffer;
  expect((await publint({ pack: { tarball }, level: "warning" })).messages).toEqual([]);
  const files = (await run("tar", ["-tzf", tarballOf(member)])).split("\n");
  expect(files).toEqual(expect.arrayContaining(["package/LICENSE", "package/README.md"]));
});

describe("a package installed alone", () => {
  it("rank", async () => {
    const page = { url: "u", title: "", blocks: [{ type: "paragraph", text: FACT, path: [] }] };
    const program = `import { rank } from "@webfetch/rank"; console.log((await rank([${JSON.stringify(page)}], "Orla")).excerpts[0].passages[0]);`;
    expect(await output(await installOurs(["@webfetch/rank"]), program)).toBe(`${FACT}\n`);
  });

  it("fetch-extract", async () => {
    const program = `import { extract } from "@webfetch/fetch-extract";
      for (const extractor of ["model", "readability"]) console.log((await extract("<html><p>${FACT}</p>", { extractor })).text);`;
    expect(await output(await installOurs(["@webfetch/fetch-extract"]), program)).toBe(
      `${FACT}\n${FACT}\n`,
    );
  });

  it("cache", async () => {
    const program = `import { SqliteCache } from "@webfetch/cache";
      const first = new SqliteCache("a.db"); await first.set("k", Uint8Array.of(7), { keepMs: 1e6 }); await first.close();
      console.log((await new SqliteCache("a.db").get("k"))[0]);`;
    expect(await output(await installOurs(["@webfetch/cache"]), program)).toBe("7\n");
  });

  it("tool-runner", async () => {
    const message = {
      role: "assistant",
      content: [{ type: "text", text: FACT }],
      stop_reason: "end_turn",
      usage: { input_tokens: 1, output_tokens: 1 },
    };
    const { site } = await servePages({
      "/v1/messages": (response) =>
        response
          .writeHead(200, { "content-type": "application/json" })
          .end(JSON.stringify(message)),
    });
    const program = `import Anthropic from "@anthropic-ai/sdk"; import { runTools } from "@webfetch/tool-runner";
      const client = new Anthropic({ apiKey: "dummy", baseURL: "${site.url}" });
      const request = { model: "claude-opus-4-7", max_tokens: 100, messages: [{ role: "user", content: "Orla?" }] };
      console.log((await runTools(client, request, { execute: () => "" })).text);`;
    expect(await output(await installOurs(["@webfetch/tool-runner"]), program)).toBe(`${FACT}\n`);
  });

  it("provider-searxng", async () => {
    const { engine } = await servePages({ "/orla": "" });
    const program = `import { searxng } from "@webfetch/provider-searxng";
      const request = async ({ url }) => {
        const text = await (await fetch(url)).text();
        return { url, status: 200, headers: { "content-type": "application/json" }, text: () => text, json: () => JSON.parse(text) };
      };
      const context = { request, signal: new AbortController().signal, deadline: Infinity, emit() {} };
      console.log((await searxng({ baseUrl: "${engine.url}" }).search({ query: "Orla", count: 5 }, context))[0].title);`;
    expect(await output(await installOurs(["@webfetch/provider-searxng"]), program)).toBe(
      "Hit /orla\n",
    );
  });
});

describe("the whole product", () => {
  it("is small, and works from JavaScript, strict TypeScript and both programs", async () => {
    const cwd = await installOurs(["@webfetch/cli", "@webfetch/mcp"]);
    expect(await usePrograms(cwd)).toBe("");
    expect(
      ["playwright-core", "@huggingface", "onnxruntime-node"].filter((name) =>
        existsSync(join(cwd, "node_modules", name)),
      ),
    ).toEqual([]);
    // A compiler's leftovers are not part of the install that a prebuilt SQLite gives.
    const leftovers = ["obj", "obj.target", ".deps", "*.a"].map(
      (name) => `--exclude=*/better-sqlite3/build/Release/${name}`,
    );
    const megabytes =
      Number.parseInt(await run("du", ["-sb", ...leftovers, "node_modules"], { cwd }), 10) / 1e6;
    console.log(`The default install is ${megabytes.toFixed(0)} MB.`);
    expect(megabytes).toBeLessThan(120);

    const program = (type) => `import { handleWebSearch, Pipeline, SqliteCache } from "webfetch";
      const pipeline = new Pipeline({ cache: new SqliteCache(), dirs: ["my notes"] });
      const reply${type} = await handleWebSearch({ query: "Orla" }, { pipeline });
      console.log(reply, (await pipeline.search("Orla", { maxTokens: 400 })).sources[0]?.passages);`;
    expect(await output(cwd, program(""))).toContain(FACT);
    writeFiles(cwd, { "typed.ts": program(": string") });
    const { typescript, "@types/node": types } = readJson(repoPath("package.json")).devDependencies;
    await run(
      "npm",
      ["install", "--ignore-scripts", `typescript@${typescript}`, `@types/node@${types}`],
      { cwd, env: npmEnv },
    );
    await run(
      "node_modules/.bin/tsc",
      ["--strict", "--module", "nodenext", "--types", "node", "typed.ts"],
      { cwd },
    );
    expect((await runNode(["typed.js"], { cwd })).stdout).toContain(FACT);
  });

  it("works with install scripts off, and says once what is missing", async () => {
    const notes = await usePrograms(
      await installOurs(["@webfetch/cli", "@webfetch/mcp"], "--ignore-scripts"),
    );
    expect(notes).toMatch(/^note: [^\n]*better-sqlite3[^\n]*\n$/);
  });

  it("installs from git", async () => {
    await usePrograms(await install(`git+${pathToFileURL(repoPath())}`));
  });
});
