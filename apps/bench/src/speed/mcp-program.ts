import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

export interface McpProgram {
  pid: number;
  call(tool: string, input: Record<string, unknown>): Promise<string>;
  close(): Promise<void>;
}

/** Starts an MCP server over stdio. It gets `env` and a few basics such as `PATH`, but no keys. */
export async function startMcpProgram(
  command: string,
  args: string[],
  env: Record<string, string>,
): Promise<McpProgram> {
  const transport = new StdioClientTransport({ command, args, env, stderr: "ignore" });
  const client = new Client({ name: "webfetch-bench", version: "0" });
  await client.connect(transport);
  return {
    pid: transport.pid ?? 0,
    async call(name, input) {
      const { content } = await client.callTool({ name, arguments: input }, { timeout: 600_000 });
      return content.map((block) => (block.type === "text" ? block.text : "")).join("\n");
    },
    close: () => client.close(),
  };
}
