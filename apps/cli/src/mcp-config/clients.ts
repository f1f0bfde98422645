import type { ExportedVariable } from "webfetch/admin";

export interface Launch {
  command: string;
  args: string[];
  variables: ExportedVariable[];
}

export interface McpClient {
  file: string;
  /** It has no way to hand on a variable of its own. */
  needsValues?: boolean;
  settings(launch: Launch): string;
}

const json = (value: unknown): string => JSON.stringify(value, null, 2);
const mcpServers = (server: object): string => json({ mcpServers: { webfetch: server } });

function serverEntry(
  { command, args, variables }: Launch,
  byName: (variable: ExportedVariable) => string | undefined,
): object {
  const env = variables.map((each) => [each.name, each.byName ? byName(each) : each.value]);
  return { command, args, ...(env.length > 0 && { env: Object.fromEntries(env) }) };
}

const editorEntry = (launch: Launch): object => ({
  type: "stdio",
  ...serverEntry(launch, ({ name }) => `\${env:${name}}`),
});

// A JSON string or list of strings is valid TOML too.
function codexToml({ command, args, variables }: Launch): string {
  const names = variables.filter(({ byName }) => byName).map(({ name }) => name);
  const values = variables.filter(({ byName }) => !byName);
  return [
    "[mcp_servers.webfetch]",
    `command = ${JSON.stringify(command)}`,
    `args = ${JSON.stringify(args)}`,
    ...(names.length > 0 ? [`env_vars = ${JSON.stringify(names)}`] : []),
    ...(values.length > 0 ? ["", "[mcp_servers.webfetch.env]"] : []),
    ...values.map(({ name, value }) => `${name} = ${JSON.stringify(value)}`),
  ].join("\n");
}

export const CLIENTS: Record<string, McpClient> = {
  "claude-code": {
    file: ".mcp.json in your project",
    // With no default, an unset variable gets a warning and arrives as its own name.
    settings: (launch) =>
      mcpServers(
        serverEntry(
          launch,
          ({ name, byName }) => `\${${name}${byName === "optional" ? ":-" : ""}}`,
        ),
      ),
  },
  "claude-desktop": {
    file: "claude_desktop_config.json (Settings, Developer, Edit Config)",
    needsValues: true,
    settings: (launch) =>
      mcpServers(
        serverEntry(
          launch,
          ({ value, byName }) => value ?? (byName === "required" ? "" : undefined),
        ),
      ),
  },
  cursor: { file: "~/.cursor/mcp.json", settings: (launch) => mcpServers(editorEntry(launch)) },
  vscode: {
    file: ".vscode/mcp.json in your project",
    settings: (launch) => json({ servers: { webfetch: editorEntry(launch) } }),
  },
  codex: { file: "~/.codex/config.toml", settings: codexToml },
};
