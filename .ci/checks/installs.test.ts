import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { publint } from "publint";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { repoPath, runNode, servePages, tempFolder, writeFiles } from "#test-support";
import { node20, node22, node24, runWith } from "./toolchains.js";
import { command, FACT, useEverything } from "./use-install.js";
import { published, run, withDependencies } from "./workspace.js";

const tarballs = mkdtempSync(join(tmpdir(), "webfetch-tarballs-"));
const tarballOf = ({ name, version }) =>
  join(tarballs, `${name.replace("@", "").replace("/", "-")}-${version}.tgz`);

const GIT_URL = `git+${pathToFileURL(repoPath())}`;
// npm 12 doesn't run on Node 20, but what it installs is used there too.
const INSTALLERS = [
  ["npm 11", node20],
  ["npm 12", node24],
];

async function install(specs, tools = node20) {
  const cwd = tempFolder({
    "package.json": '{"type": "module", "private": true}',
    "my notes/orla.md": FACT,
  });
  await runWith(tools, "npm", ["install", ...specs], cwd);
  return cwd;
}

const installOurs = (names, tools) =>
  install(["--ignore-scripts", ...withDependencies(...names).map(tarballOf)], tools);

async function output(cwd, program, env) {
  writeFiles(cwd, { "program.js": program });
  const { stdout, stderr } = await runNode(["program.js"], { cwd, env });
  return stdout + stderr;
}

afterAll(() => rmSync(tarballs, { recursive: true }));

describe("from tarballs", () => {
  beforeAll(() => run("node", ["scripts/launch.mjs", "pack", tarballs], { cwd: repoPath() }));

  it("leaves out the root, which has the library's name", () => {
    const expected = published.map(tarballOf).sort();
    expect(
      readdirSync(tarballs)
        .map((name) => join(tarballs, name))
        .sort(),
    ).toEqual(expected);
  });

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

  it.each(INSTALLERS)("all works by %s with scripts off, on Node 20 and 24", async (_, tools) => {
    await useEverything(await installOurs(["@webfetch/cli", "@webfetch/mcp"], tools));
  });
});

describe("from git", () => {
  it.each(INSTALLERS)("all works by %s with scripts off, once packed", async (_, tools) => {
    const folder = tempFolder();
    await runWith(
      tools,
      "npm",
      ["pack", "--allow-git=all", "--ignore-scripts=false", GIT_URL],
      folder,
    );
    const [tarball] = readdirSync(folder);
    await useEverything(await install(["--ignore-scripts", join(folder, tarball)], tools));
  });

  it("one command with npm 12's defaults builds the command and the library", async () => {
    const cwd = await install(["--allow-git=all", GIT_URL], node24);
    expect((await command(node24, cwd, ["read", "my notes/orla.md"])).stdout).toContain(FACT);
    const program = 'import { Pipeline } from "webfetch"; console.log(typeof Pipeline);';
    expect(await output(cwd, program)).toBe("function\n");
  });

  it("the command says what to do if npm was told not to build it", async () => {
    const cwd = await install(["--allow-git=all", "--ignore-scripts", GIT_URL], node24);
    await expect(command(node24, cwd, ["--version"])).rejects.toThrow(/not built.*npm pack/);
  });
});

it.each([
  [22, node22],
  [24, node24],
])("passes the store's tests on Node %i with each SQLite driver, and mixed", async (_, tools) => {
  const files = ["packages/cache/src/stores", "released-cache", "provider-local/src/local"];
  const names = "with (better-sqlite3|node:sqlite|libsql)|different drivers";
  const args = [
    "node_modules/vitest/vitest.mjs",
    "run",
    ...files,
    "-t",
    names,
    "--reporter=verbose",
  ];
  const report = await runWith(tools, "node", args, repoPath());
  for (const driver of ["better-sqlite3", "node:sqlite", "libsql"]) {
    expect(report).toMatch(new RegExp(`✓.*with ${driver}.*eight processes`));
  }
});
