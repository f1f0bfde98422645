import { parseArgs } from "node:util";
import { WebfetchError } from "webfetch";

export const HELP = `Usage: webfetch-mcp [options]

An MCP server on stdin and stdout with the tools web_search and fetch_url.
An MCP client starts it; it ends when the client closes stdin.

Options:
  --dir FOLDER   search this folder instead of the web (repeatable)
  --config FILE  read settings from a file of NAME=value lines
  --cwd FOLDER   take relative paths and .env from this folder
  --tools LIST   also offer any of status, savings_report and save_finding
  -v, --version  print the version
  -h, --help     print this help

A server for a team (see docs/team-server.md):
  --http                 serve Streamable HTTP on /mcp instead
  --host ADDRESS         default 127.0.0.1; any other needs WEBFETCH_HTTP_TOKEN
  --port N               default 8765
  --name HOST            a host name that clients use for it (repeatable)
  --origin HOST          a site whose pages may call it (repeatable)
  --concurrency N        calls that run at once; default 16
  --queue N              the most calls that may wait; default 64
  --max-request-bytes N  default 65536
  --drain-ms N           how long calls get to finish after SIGTERM; default 25000
  --log-queries          log the arguments of each call

Providers, the cache and limits are set by environment variables: see docs/settings.md.`;

const HTTP_OPTIONS = {
  host: { type: "string" },
  port: { type: "string" },
  name: { type: "string", multiple: true },
  origin: { type: "string", multiple: true },
  concurrency: { type: "string" },
  queue: { type: "string" },
  "max-request-bytes": { type: "string" },
  "drain-ms": { type: "string" },
  "log-queries": { type: "boolean" },
} as const;

const OPTIONS = {
  ...HTTP_OPTIONS,
  http: { type: "boolean" },
  tools: { type: "string" },
  dir: { type: "string", multiple: true },
  config: { type: "string" },
  cwd: { type: "string" },
  version: { type: "boolean", short: "v" },
  help: { type: "boolean", short: "h" },
} as const;

export type CommandLine = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>["values"];

export function readCommandLine(): CommandLine {
  try {
    const { values } = parseArgs({ options: OPTIONS });
    const stray = !values.http && Object.keys(values).find((name) => name in HTTP_OPTIONS);
    if (stray) throw new Error(`--${stray} needs --http`);
    return values;
  } catch (error) {
    const [firstSentence] = (error as Error).message.split(/\.\s/);
    throw new WebfetchError("invalid_argument", `${firstSentence}.`, {
      hint: "See webfetch-mcp --help.",
    });
  }
}
