import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, it } from "vitest";
import { cleanEnv, needs, repoPath, runNode, serveSmallWeb, tempFolder } from "#test-support";
import { withWebSearch } from "../src/index.js";
import { PROGRAM } from "./clients.js";

const TOOLS = repoPath(".ci/tools/node_modules");
const withTools = needs("npm ci in .ci/tools", existsSync(TOOLS));

withTools("the MCP inspector", () => {
  it("lists and calls both tools", { timeout: 120_000 }, async () => {
    const web = await serveSmallWeb();
    const folder = join(TOOLS, "@modelcontextprotocol/inspector");
    const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const server = { command: process.execPath, args: [PROGRAM], env: cleanEnv(web.env) };
    const cwd = tempFolder({
      "servers.json": JSON.stringify({ mcpServers: { webfetch: server } }),
    });
    const inspect = async (...args) => {
      const target = ["--cli", "--config", "servers.json", "--server", "webfetch", "--method"];
      const { stdout, stderr, code } = await runNode(
        [join(folder, bin["mcp-inspector"]), ...target, ...args],
        { cwd },
      );
      expect(code, stderr).toBe(0);
      return JSON.parse(stdout);
    };
    const callTool = async (name, argument) =>
      (await inspect("tools/call", "--tool-name", name, "--tool-arg", argument)).content[0].text;

    expect((await inspect("tools/list")).tools.map(({ name }) => name)).toEqual([
      "web_search",
      "fetch_url",
    ]);
    expect(await callTool("web_search", `query=${web.question}`)).toContain(web.answer);
    expect(await callTool("fetch_url", `url=${web.answerUrl}`)).toContain("nine-volt");
  });
});

const CONSUMER = `
import type { Options } from "@anthropic-ai/claude-agent-sdk";
import { withWebSearch } from "@webfetch/mcp";

declare const mine: Options;
const { allowedTools, mcpServers } = withWebSearch(["Read", "Write"]);
export const options: Options[] = [
  { allowedTools, mcpServers },
  { model: "m", ...withWebSearch(["Read"]) },
  { ...mine, ...withWebSearch(mine.allowedTools, { ...mine, role: "coder" }) },
  withWebSearch([], {
    mcpServers: { git: { command: "git-mcp", args: ["."] }, docs: { type: "http", url: "u" } },
    systemPrompt: { type: "preset", preset: "claude_code", excludeDynamicSections: true },
  }),
  // @ts-expect-error The caller's own servers are still checked.
  withWebSearch([], { mcpServers: { git: { command: 1 } } }),
];
`;

withTools("the Claude Agent SDK", () => {
  it("takes the result of withWebSearch as its options", { timeout: 240_000 }, async () => {
    const tsconfig = {
      extends: repoPath("tsconfig.json"),
      compilerOptions: {
        incremental: false,
        tsBuildInfoFile: null,
        typeRoots: [repoPath("node_modules/@types")],
      },
      include: ["consumer.mts"],
    };
    const cwd = tempFolder({ "consumer.mts": CONSUMER, "tsconfig.json": JSON.stringify(tsconfig) });
    symlinkSync(TOOLS, join(cwd, "node_modules"));
    const { stdout, code } = await runNode([repoPath("node_modules/typescript/bin/tsc")], { cwd });
    expect([stdout, code]).toEqual(["", 0]);
  });

  it("has an older MCP library, whose client and transport work with the server", async () => {
    const require = createRequire(join(TOOLS, "@anthropic-ai/claude-agent-sdk/"));
    const { Client } = require("@modelcontextprotocol/sdk/client/index.js");
    const [ours, theirs] =
      require("@modelcontextprotocol/sdk/inMemory.js").InMemoryTransport.createLinkedPair();
    await withWebSearch().mcpServers.webfetch.instance.connect(theirs);
    const client = new Client({ name: "test", version: "1" });
    await client.connect(ours);
    expect((await client.listTools()).tools).toHaveLength(2);
    expect((await client.callTool({ name: "web_search", arguments: {} })).isError).toBe(true);
    await client.close();
  });
});
