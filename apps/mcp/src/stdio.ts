import { Writable } from "node:stream";
import type { McpServerFactory } from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";

/** Takes stdout for the caller alone: from now on, whatever else is printed goes to stderr. */
function claimStdout(): Writable {
  const { stdout, stderr } = process;
  const write = stdout.write.bind(stdout);
  stdout.write = stderr.write.bind(stderr);
  // A failed write reaches the claimed stream through its callback, and a lost log line is no loss.
  for (const stream of [stdout, stderr]) stream.on("error", () => {});
  return new Writable({ write: (chunk, _encoding, done) => void write(chunk, done) });
}

/** Serves both protocol generations on stdin and stdout, and resolves when the client has gone. */
export function serveOnStdio(
  factory: McpServerFactory,
  report: (line: string) => void,
): Promise<void> {
  const transport = new StdioServerTransport(process.stdin, claimStdout());
  serveStdio(factory, {
    transport,
    onerror: ({ name, message }) =>
      report(name === "ZodError" ? "Ignored a line that is not a JSON-RPC message." : message),
  });
  return new Promise((resolve) => {
    const tearDown = transport.onclose;
    transport.onclose = () => {
      tearDown?.();
      resolve();
    };
  });
}
