import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { WebfetchError } from "webfetch";
import { type ExportedVariable, exportSetup } from "webfetch/admin";
import { CLIENTS, type McpClient } from "../mcp-config/clients.js";
import { stableNode } from "../mcp-config/stable-node.js";
import type { CommonFlags } from "../session.js";
import { printNote } from "../terminal/output.js";

/** The server's program: in its own package, or beside this one in a single-package install. */
function findServer(): string {
  const beside = fileURLToPath(new URL("mcp.js", import.meta.url));
  if (existsSync(beside)) return beside;
  return resolve(createRequire(import.meta.url).resolve("@webfetch/mcp"), "../main.js");
}

function findClient(name: string): McpClient {
  const bare = (text: string): string => text.replace(/[\s_-]/g, "");
  const client = Object.entries(CLIENTS).find(([known]) => bare(known) === bare(name))?.[1];
  if (client) return client;
  throw new WebfetchError(
    "invalid_argument",
    `There are no settings for a client named "${name}".`,
    {
      hint: `Choose one of ${Object.keys(CLIENTS).join(", ")}.`,
    },
  );
}

function secretsNote(
  { needsValues }: McpClient,
  variables: ExportedVariable[],
): string | undefined {
  const names = variables.filter(({ byName }) => byName === "required").map(({ name }) => name);
  if (names.length === 0) return undefined;
  const step = needsValues
    ? `This client passes on no variables, so fill in ${names.join(", ")}`
    : `The client must have ${names.join(", ")} in its own environment. Start it from this shell`;
  return `Secrets are not printed. ${step}, or put them in a file and run this again with --config FILE.`;
}

export async function mcpConfig(name: string, { config, dir }: CommonFlags): Promise<void> {
  const client = findClient(name);
  const { variables, cwd, notes } = await exportSetup({ config, dirs: dir });
  const { command, args = [], env = {}, caveat } = stableNode(process.execPath);
  const server = findServer();
  // Desktop apps start servers with a bare PATH and in any folder, so every path is absolute.
  // The server itself expands a tilde that the shell left.
  const absolute = (path: string): string => (/^~(?:[/\\]|$)/.test(path) ? path : resolve(path));
  const flags = [
    ...(dir ?? []).flatMap((folder) => ["--dir", absolute(folder)]),
    ...(config ? ["--config", absolute(config)] : []),
    ...(cwd ? ["--cwd", cwd] : []),
  ];
  const goesWithNode =
    command !== process.execPath && server.startsWith(resolve(process.execPath, "../..") + sep);
  for (const note of [
    ...notes,
    secretsNote(client, variables),
    caveat,
    goesWithNode &&
      "webfetch is installed inside this version of Node. After removing that, install it and run this again.",
    `Merge this into ${client.file}.`,
  ]) {
    if (note) printNote(note);
  }
  const forNode = Object.entries(env).map(([name, value]) => ({ name, value }));
  console.log(
    client.settings({
      command,
      args: [...args, server, ...flags],
      variables: [...variables, ...forNode],
    }),
  );
}
