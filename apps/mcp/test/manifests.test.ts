import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { repoPath, runNode } from "#test-support";

const read = (path) => JSON.parse(readFileSync(repoPath(path), "utf8"));
const { name, mcpName, version } = read("apps/mcp/package.json");

it("describes this package in server.json", () => {
  const server = read("apps/mcp/server.json");
  expect(server).toMatchObject({
    name: mcpName,
    version,
    packages: [{ identifier: name, version }],
  });
  expect(server.name).toMatch(/^[a-z\d.-]+\/[\w.-]+$/);
  expect(server.description.length).toBeLessThanOrEqual(100);
});

it("starts the server as the Claude Code plugin says, from any folder", async () => {
  const { args } = read(".claude-plugin/plugin.json").mcpServers.web;
  const expanded = args.map((arg) => arg.replace(/\$\{CLAUDE_PLUGIN_ROOT\}/, repoPath()));
  const input = `${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/list" })}\n`;
  const { stdout, code } = await runNode(expanded, { input });
  expect([JSON.parse(stdout).result.tools.length, code]).toEqual([2, 0]);
});

it("runs the example of roles", async () => {
  const { stdout } = await runNode([repoPath("apps/mcp/examples/roles.mjs")]);
  const [, coder, reviewer] = stdout.split(/^(?:coder|reviewer) /m);
  expect(coder).toMatch(/mcp__webfetch__web_search.*the repository comes first/s);
  expect(reviewer).toMatch(/allowedTools: \[ 'Read' \].*disallowedTools: \[\s+'WebSearch'/s);
});
