import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { text } from "node:stream/consumers";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { describe, expect, it, vi } from "vitest";
import { article, cleanEnv, needs, repoPath, runNode, servePages, tempFolder } from "#test-support";

const CLI = repoPath("apps/cli/dist/main.js");
const FACT = "The Orla lighthouse stands 41 metres tall.";
const ORLA = article("Orla", `<p>${FACT}</p>`);
const webfetch = (args, options) => runNode([CLI, ...args], options);

describe("search", () => {
  it("prints plain results on stdout and notes on stderr", async () => {
    const { env } = await servePages({
      "/orla": ORLA,
      "/gone": (response) => response.writeHead(404).end(),
    });
    const { code, stdout, stderr } = await webfetch(["search", "Orla", "lighthouse"], { env });
    expect(code).toBe(0);
    expect(stdout).toMatch(/^\[Fresh from searxng\]\n\n\[Source 1\] Orla\n/);
    expect(stdout).toContain(FACT);
    expect(stderr).toBe("note: Pages not read: 1 not_found.\n");
  });

  it("outlives a promise that a plugin let go", async () => {
    const { env } = await servePages({ "/orla": ORLA });
    const folder = tempFolder({
      "stray.mjs": `export default { name: "stray", search() { Promise.reject(new Error("lost")); throw new Error("down"); } };`,
    });
    const { code, stdout } = await webfetch(["search", "Orla lighthouse"], {
      env: { ...env, WEBFETCH_PROVIDERS: `${folder}/stray.mjs,searxng` },
    });
    expect([code, stdout]).toEqual([0, expect.stringContaining(FACT)]);
  });

  it("prints JSON, and explains itself on stderr", async () => {
    const { env } = await servePages({ "/orla": ORLA });
    const { stdout, stderr } = await webfetch(
      ["search", "Orla lighthouse", "--json", "--explain"],
      { env },
    );
    expect(Object.keys(JSON.parse(stdout))).toEqual([
      "query",
      "providers",
      "cached",
      "sources",
      "notes",
      "confidence",
    ]);
    expect(stderr).toMatch(
      /searxng .*1 hits[\s\S]*orla .*read, fetch \d+ ms, extract[\s\S]*rank[\s\S]*Why each passage won[\s\S]*41 metres/,
    );
  });

  it("highlights matches in colour, except under NO_COLOR", async () => {
    const { env } = await servePages({ "/orla": ORLA });
    const run = async (more) =>
      (await webfetch(["search", "lighthouses"], { env: { ...env, FORCE_COLOR: "1", ...more } }))
        .stdout;
    expect(await run()).toContain("\u001b[33mlighthouse\u001b[39m");
    expect(await run({ NO_COLOR: "1" })).not.toContain("\u001b");
  });

  it("exits 0 for a true lack of hits", async () => {
    expect(await webfetch(["search", "x"], await servePages({}))).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("No results"),
    });
  });

  it("searches a folder with spaces in its path, with progress the first time only", async () => {
    const cwd = tempFolder({ "my notes/Orla.MD": FACT });
    const options = { cwd, env: { WEBFETCH_HOME: tempFolder() } };
    const args = ["search", "how tall is Orla", "--dir", "my notes/"];
    expect(await webfetch(args, options)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(FACT),
      stderr: expect.stringContaining("Indexing"),
    });
    expect((await webfetch(args, options)).stderr).toBe("");
  });

  it("answers from this project's manual", async () => {
    const { stdout } = await webfetch([
      "search",
      "what is the cache lifetime of a stable answer?",
      "--dir",
      repoPath("docs"),
    ]);
    expect(stdout).toContain("90 days");
  });
});

describe("read", () => {
  it("takes an address, a file or standard input", async () => {
    const { env, site } = await servePages({ "/orla": ORLA });
    const cwd = tempFolder({ "a page.HTM": ORLA });
    for (const target of [`${site.url}/orla`, "a page.HTM", "-"]) {
      expect((await webfetch(["read", target], { env, cwd, input: ORLA })).stdout).toContain(
        `# Orla\n\n${FACT}`,
      );
    }
    expect(
      JSON.parse((await webfetch(["read", "-", "--json"], { input: ORLA })).stdout),
    ).toMatchObject({ title: "Orla", markdown: `# Orla\n\n${FACT}` });
  });

  it("ends a cut page with the command that goes on", async () => {
    const cwd = tempFolder({ "long one.txt": `${FACT}\n\n`.repeat(200) });
    const { stdout } = await webfetch(["read", "long one.txt", "-n", "200"], { cwd });
    expect(stdout).toMatch(/webfetch read 'long one\.txt' -n 200 --offset=\d+\n$/);
  });
});

describe("bad input", () => {
  it.each([
    [["search", " "], {}, 2, "query is empty"],
    [["search"], {}, 2, "missing required argument"],
    [["serch", "x"], {}, 2, "Did you mean search?"],
    [["search", "x", "-n", "many"], {}, 2, "whole number"],
    [["search", "x", "--dir", "absent"], {}, 2, "absent"],
    [["search", "x"], { WEBFETCH_PROVIDERS: "brve" }, 2, "brave"],
    [["search", "x"], { WEBFETCH_PROVIDERS: "brave" }, 2, "BRAVE_API_KEY"],
    [["search", "x"], {}, 1, "--dir"],
    [["read", "ftp://a.example"], {}, 2, "invalid_url"],
    [["read", "C:\\notes\\a.html"], {}, 1, "no such file"],
    [["mcp-config", "emacs"], {}, 2, "claude-code"],
  ])("%j with %j gets one line and exit code %i", async (args, env, code, cause) => {
    const run = await webfetch(args, { env });
    expect(run).toMatchObject({
      code,
      stdout: "",
      stderr: expect.stringMatching(/^webfetch: [^\n]+\n$/),
    });
    expect(run.stderr).toContain(cause);
  });

  it("is JSON too under --json", async () => {
    expect(JSON.parse((await webfetch(["search", "", "--json"])).stdout).error).toMatchObject({
      code: "invalid_argument",
      retryable: false,
    });
  });
});

describe("the process", () => {
  it("has help with examples, and a version", async () => {
    expect(await webfetch(["search", "--help"])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("Examples:"),
    });
    for (const args of [
      ["read", "--help"],
      ["help", "read"],
    ])
      expect((await webfetch(args)).stdout).toMatch(/^ {2}Markdown +\.md \.mdx \.markdown$/m);
    expect((await webfetch(["--version"])).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  });

  it("ends quietly on Ctrl-C", async () => {
    const { env, site } = await servePages({ "/slow": () => {} });
    const child = spawn(process.execPath, [CLI, "search", "x"], { env: cleanEnv(env) });
    await vi.waitUntil(() => site.requests.length > 0, 30_000);
    child.kill("SIGINT");
    expect(await Promise.all([text(child.stderr), once(child, "exit")])).toEqual(["", [130, null]]);
  });

  it("ends quietly on a closed pipe", async () => {
    const child = spawn(process.execPath, [CLI, "read", "-"], { env: cleanEnv() });
    child.stdout.destroy();
    child.stdin.end(ORLA);
    expect(await Promise.all([text(child.stderr), once(child, "exit")])).toEqual(["", [0, null]]);
  });
});

describe("mcp-config", () => {
  it("prints settings that start a working server", async () => {
    const cwd = tempFolder({ "my notes/orla.md": FACT });
    const { mcpServers } = JSON.parse(
      (await webfetch(["mcp-config", "Claude Desktop", "--dir", "my notes"], { cwd })).stdout,
    );
    const client = new Client({ name: "test", version: "0" });
    await client.connect(
      new StdioClientTransport({ ...mcpServers.webfetch, env: cleanEnv(), stderr: "ignore" }),
    );
    const { content } = await client
      .callTool({ name: "web_search", arguments: { query: "Orla" } })
      .finally(() => client.close());
    expect(content[0].text).toContain(FACT);
  });
});

const PYTHON = "/usr/share/doc/python3/html";
const POSTGRES = "/usr/share/doc/postgresql-doc-15/html";

needs("python3-doc and postgresql-doc-15", existsSync(PYTHON) && existsSync(POSTGRES))(
  "real manuals",
  () => {
    it.for([
      [
        PYTHON,
        {
          "what is the default maxsize of lru_cache": "maxsize=128",
          "what happens when the subprocess.run timeout expires":
            "the child process will be killed",
          "which exception does json.loads raise for invalid JSON": "JSONDecodeError",
          "what is the default pickle protocol": "default protocol is 4",
          "how do I copy a directory tree recursively": "copytree",
        },
      ],
      [
        POSTGRES,
        {
          "what is the default value of max_connections": "typically 100 connections",
          "what is the maximum number of columns per table": "1,600",
          "what is the default transaction isolation level": "Read Committed",
          "how to create an index without locking out writes": "CONCURRENTLY",
          "range of the smallint type": "-32768 to +32767",
        },
      ],
    ])("%s answers five questions", { timeout: 300_000 }, async ([folder, questions]) => {
      const env = { WEBFETCH_HOME: tempFolder() };
      for (const [question, answer] of Object.entries(questions)) {
        expect
          .soft((await webfetch(["search", question, "--dir", folder], { env })).stdout, question)
          .toContain(answer);
      }
    });
  },
);
