// What a user does with an installed webfetch: its commands, its MCP server and its library.
import { execFile } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect } from "vitest";
import { article, cleanEnv, repoPath, SMALL_PNG, servePages, writeFiles } from "#test-support";
import { node20, node24 } from "./toolchains.js";
import { run } from "./workspace.js";

export const FACT = "The Orla lighthouse stands 41 metres tall.";
const PDF = `%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R/Resources<</Font<</F 5 0 R>>>>>> endobj
4 0 obj <</Length ${FACT.length + 30}>> stream
BT /F 12 Tf 72 400 Td (${FACT}) Tj ET
endstream endobj
5 0 obj <</Type/Font/Subtype/Type1/BaseFont/Helvetica>> endobj
trailer <</Root 1 0 R>>`;

/** Runs an installed command as a shell would, under the Node of `tools`. */
export function command(tools, cwd, args, env = cleanEnv()) {
  const options = { cwd, env: { ...env, PATH: tools.PATH } };
  return promisify(execFile)(join(cwd, "node_modules/.bin/webfetch"), args, options);
}

/** Each Node searches twice, and the other Node, with another SQLite driver, a third time. */
async function useCommand(cwd) {
  for (const [tools, other] of [
    [node20, node24],
    [node24, node20],
  ]) {
    const { env, engine, site } = await servePages({ "/orla": article("Orla", `<p>${FACT}</p>`) });
    const oneHome = cleanEnv(env);
    const requests = [];
    for (const [at, each] of [tools, tools, other].entries()) {
      const { stdout, stderr } = await command(each, cwd, ["search", "Orla lighthouse"], oneHome);
      expect(stderr).toBe("");
      expect(stdout).toContain(FACT);
      expect(stdout).toMatch(at === 0 ? /^\[Fresh/ : /^\[Cached/);
      requests.push(engine.requests.length + site.requests.length);
    }
    expect(requests).toEqual(Array(3).fill(requests[0]));

    const local = await command(tools, cwd, ["search", "Orla", "--dir", "my notes"], oneHome);
    expect(local.stdout).toContain(FACT);
    expect(local.stderr).not.toContain("memory");
    expect(existsSync(join(oneHome.WEBFETCH_HOME, "index.db"))).toBe(true);
  }
}

/** These need the worker's file, WebAssembly files, and libraries that load on first use. */
async function readFiles(cwd) {
  const read = async (tools, ...args) => (await command(tools, cwd, ["read", ...args])).stdout;
  writeFiles(cwd, { "orla.pdf": PDF, "lamp.png": SMALL_PNG });
  expect(await read(node20, "orla.pdf")).toContain(FACT);
  expect(await read(node24, "lamp.png", "--image", "lamp.jpg")).toContain("4×2 pixels");
  expect(readFileSync(join(cwd, "lamp.jpg")).toString("hex", 0, 3)).toBe("ffd8ff");
}

async function useServer(cwd) {
  const { stdout } = await command(node20, cwd, ["mcp-config", "cursor", "--dir", "my notes"]);
  for (const launch of [
    { command: join(cwd, "node_modules/.bin/webfetch-mcp"), args: ["--dir", "my notes"] },
    JSON.parse(stdout).mcpServers.webfetch,
  ]) {
    const client = new Client({ name: "check", version: "0" });
    const env = cleanEnv({ PATH: node24.PATH });
    await client.connect(new StdioClientTransport({ ...launch, cwd, env, stderr: "ignore" }));
    const { content } = await client
      .callTool({ name: "web_search", arguments: { query: "Orla" } })
      .finally(() => client.close());
    expect(content[0].text).toContain(FACT);
  }
}

/** Compiles a program as strict TypeScript, checking our declarations too, and runs it on each Node. */
async function useLibrary(cwd) {
  writeFiles(cwd, {
    "typed.ts": `import { handleWebSearch, Pipeline, SqliteCache } from "webfetch";
      import { openCache } from "webfetch/admin";
      const pipeline = new Pipeline({ cache: new SqliteCache(), dirs: ["my notes"] });
      const reply: string = await handleWebSearch({ query: "Orla" }, { pipeline });
      const { sources } = await pipeline.search("Orla", { maxTokens: 400 });
      // @ts-expect-error The types are real ones, not \`any\`.
      sources[0]?.noSuchField;
      console.log(reply, (await openCache().info()).location);`,
  });
  const types = ["--types", "node", "--typeRoots", repoPath("node_modules/@types")];
  const flags = ["--strict", "--module", "nodenext", ...types];
  await run(repoPath("node_modules/.bin/tsc"), [...flags, "typed.ts"], { cwd });
  for (const { PATH } of [node20, node24]) {
    const printed = await run("node", ["typed.js"], { cwd, env: cleanEnv({ PATH }) });
    expect(printed).toContain(FACT);
    expect(printed).toMatch(/cache\.db\n$/);
  }
}

export async function useEverything(cwd) {
  const heavy = ["playwright-core", "@huggingface", "onnxruntime-node"];
  expect(heavy.filter((name) => existsSync(join(cwd, "node_modules", name)))).toEqual([]);
  const megabytes = Number.parseInt(await run("du", ["-sb", "node_modules"], { cwd }), 10) / 1e6;
  console.log(`The install is ${megabytes.toFixed(0)} MB.`);
  expect(megabytes).toBeLessThan(120);
  await useCommand(cwd);
  await readFiles(cwd);
  await useServer(cwd);
  await useLibrary(cwd);
}
