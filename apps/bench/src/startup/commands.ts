import { spawnSync } from "node:child_process";
import type { Command } from "commander";
import { encode } from "gpt-tokenizer/encoding/o200k_base";
import { FETCH_URL_TOOL, WEB_SEARCH_TOOL } from "webfetch";
import { median } from "../averages.js";
import { repoPath } from "../paths.js";
import { markdownTable, publish } from "../report.js";
import { type Start, timeStart } from "./time-start.js";

const MCP = repoPath("apps/mcp/dist/main.js");
const CLI = repoPath("apps/cli/dist/main.js");

const HANDSHAKE = [
  {
    id: 1,
    method: "initialize",
    params: {
      protocolVersion: "2025-11-25",
      capabilities: {},
      clientInfo: { name: "bench", version: "1" },
    },
  },
  { method: "notifications/initialized" },
  { id: 2, method: "tools/list" },
].map((message) => `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);

const MCP_START: Start = { args: [MCP], conversation: { input: HANDSHAKE.join(""), replies: 2 } };

const STARTS: [string, Start][] = [
  ["`node -e 0`", { args: ["-e", "0"] }],
  ["`webfetch --version`", { args: [CLI, "--version"] }],
  ["`webfetch-mcp`, until it has listed its tools", MCP_START],
];

function build(): void {
  const { status } = spawnSync(process.execPath, [repoPath("scripts/launch.mjs"), "build"], {
    stdio: "inherit",
  });
  if (status !== 0) throw new Error("The programs could not be built.");
}

async function startupTable(runs: number): Promise<string> {
  const times = STARTS.map((): number[] => []);
  // In turns, so that a busy moment slows all alike.
  for (let run = 0; run < runs; run++) {
    for (const [index, [, start]] of STARTS.entries())
      times[index]?.push((await timeStart(start)).ms);
  }
  const medians = times.map(median);
  const [bare = 1] = medians;
  const rows = medians.map((ms, index) => [
    STARTS[index]?.[0] ?? "",
    Math.round(ms),
    (ms / bare).toFixed(1),
  ]);
  return markdownTable(["Start", `Median of ${runs}, ms`, "Times bare Node"], rows);
}

async function definitionsTable(): Promise<string> {
  const { lastLine } = await timeStart(MCP_START);
  const tokens = (value: unknown): number => encode(JSON.stringify(value)).length;
  return markdownTable(
    ["Both tool definitions, as JSON", "o200k tokens"],
    [
      ["For the Messages API", tokens([WEB_SEARCH_TOOL, FETCH_URL_TOOL])],
      ["As the MCP server lists them", tokens(JSON.parse(lastLine).result.tools)],
    ],
  );
}

export function addStartupCommands(program: Command): void {
  program
    .command("startup")
    .description(
      "time the start of the CLI and the MCP server, and count the tool definitions' tokens",
    )
    .option("--runs <count>", "starts of each program", Number, 21)
    .action(async ({ runs }: { runs: number }) => {
      if (!Number.isInteger(runs) || runs < 1)
        throw new Error("--runs must be a whole number above 0.");
      build();
      publish("startup", await startupTable(runs));
      publish("tool-definitions", await definitionsTable());
    });
}
