import { parseArgs } from "node:util";
import { WebfetchError } from "webfetch";

export const HELP = `Usage: webfetch-mcp [options]

An MCP server on stdin and stdout with the tools web_search and fetch_url.
An MCP client starts it; it ends when the client closes stdin.

Options:
  --dir FOLDER   search this folder instead of the web (repeatable)
  --config FILE  read settings from a file of NAME=value lines
  -V, --version  print the version
  -h, --help     print this help

Providers, the cache and limits are set by environment variables: see docs/settings.md.`;

const OPTIONS = {
  dir: { type: "string", multiple: true },
  config: { type: "string" },
  version: { type: "boolean", short: "V" },
  help: { type: "boolean", short: "h" },
} as const;

export type CommandLine = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>["values"];

export function readCommandLine(): CommandLine {
  try {
    return parseArgs({ options: OPTIONS }).values;
  } catch (error) {
    const [firstSentence] = (error as Error).message.split(/\.\s/);
    throw new WebfetchError("invalid_argument", `${firstSentence}.`, {
      hint: "See webfetch-mcp --help.",
    });
  }
}
