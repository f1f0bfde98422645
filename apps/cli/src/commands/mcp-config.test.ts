import { expect, it } from "vitest";
import { repoPath, runNode } from "#test-support";

it("does not put the current folder before a tilde", async () => {
  const cli = repoPath("apps/cli/dist/main.js");
  const { stdout } = await runNode([cli, "mcp-config", "cursor", "--dir=~/notes"]);
  expect(JSON.parse(stdout).mcpServers.webfetch.args.slice(1)).toEqual(["--dir", "~/notes"]);
});
