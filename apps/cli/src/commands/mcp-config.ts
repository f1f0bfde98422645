import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { WebfetchError } from "webfetch";
import type { CommonFlags } from "../session.js";
import { printNote } from "../terminal/output.js";

interface Launch {
  command: string;
  args: string[];
}

const json = (value: unknown): string => JSON.stringify(value, null, 2);
const mcpServers = (launch: Launch): string => json({ mcpServers: { webfetch: launch } });

const CLIENTS: Record<string, { file: string; settings: (launch: Launch) => string }> = {
  "claude-code": { file: ".mcp.json in your project", settings: mcpServers },
  "claude-desktop": {
    file: "claude_desktop_config.json (Settings, Developer, Edit Config)",
    settings: mcpServers,
  },
  cursor: { file: "~/.cursor/mcp.json", settings: mcpServers },
  vscode: {
    file: ".vscode/mcp.json in your project",
    settings: (launch) => json({ servers: { webfetch: { type: "stdio", ...launch } } }),
  },
  codex: {
    file: "~/.codex/config.toml",
    // A JSON string or list of strings is valid TOML too.
    settings: ({ command, args }) =>
      `[mcp_servers.webfetch]\ncommand = ${JSON.stringify(command)}\nargs = ${JSON.stringify(args)}`,
  },
};

/** The server's program: in its own package, or beside this one in a single-package install. */
function findServer(): string {
  const beside = fileURLToPath(new URL("mcp.js", import.meta.url));
  if (existsSync(beside)) return beside;
  return resolve(createRequire(import.meta.url).resolve("@webfetch/mcp"), "../main.js");
}

export function mcpConfig(name: string, { config, dir = [] }: CommonFlags): void {
  const bare = (text: string): string => text.replace(/[\s_-]/g, "");
  const client = Object.entries(CLIENTS).find(([known]) => bare(known) === bare(name))?.[1];
  if (!client) {
    throw new WebfetchError(
      "invalid_argument",
      `There are no settings for a client named "${name}".`,
      {
        hint: `Choose one of ${Object.keys(CLIENTS).join(", ")}.`,
      },
    );
  }
  // Desktop apps start servers with a bare PATH and in any folder, so every path is absolute.
  // The server itself expands a tilde that the shell left.
  const absolute = (path: string): string => (/^~(?:[/\\]|$)/.test(path) ? path : resolve(path));
  const flags = [
    ...dir.flatMap((folder) => ["--dir", absolute(folder)]),
    ...(config ? ["--config", absolute(config)] : []),
  ];
  printNote(`Merge this into ${client.file}.`);
  console.log(client.settings({ command: process.execPath, args: [findServer(), ...flags] }));
}
