import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Command } from "commander";
import { median } from "../averages.js";
import { repoPath } from "../paths.js";
import { type Searching, startWebfetchLlm, WEBFETCH_LLM } from "../peers/webfetch-llm.js";
import type { Question } from "../recall/questions.js";
import { type Replay, startReplay } from "../recall/replay-server.js";
import { modelDir, replaySettings } from "../recall/replayed-tool.js";
import { markdownTable, publish } from "../report.js";
import { startMcpProgram } from "./mcp-program.js";
import { ordinarySearches } from "./ordinary-searches.js";
import { cpuMs } from "./processes.js";

type Row = [measure: string, figure: string];
interface Server extends Searching {
  search(query: string, fresh?: boolean): Promise<string>;
}

const WARM_UP = 15;
const MEASURED = 20;

async function startServer(replay: Replay, models: "off" | "auto"): Promise<Server> {
  const home = mkdtempSync(join(tmpdir(), "webfetch-bench-"));
  const env = {
    ...replaySettings(replay),
    WEBFETCH_HOME: home,
    WEBFETCH_MODELS: models,
    WEBFETCH_MODEL_DIR: modelDir(),
  };
  const { pid, call, close } = await startMcpProgram(
    process.execPath,
    [repoPath("apps/mcp/dist/main.js")],
    env,
  );
  return {
    pid,
    async search(query, fresh = true) {
      const reply = await call("web_search", { query, force_fresh: fresh });
      if (!reply.startsWith(fresh ? "[Fresh" : "[Cached"))
        throw new Error(`Unexpected reply: ${reply.slice(0, 200)}`);
      return reply;
    },
    close: () => close().finally(() => rmSync(home, { recursive: true, force: true })),
  };
}

async function timeEach(
  searches: Question[],
  search: (question: Question) => Promise<unknown>,
): Promise<number[]> {
  const times: number[] = [];
  for (const question of searches) {
    const started = performance.now();
    await search(question);
    times.push(performance.now() - started);
  }
  return times;
}

function asking(replay: Replay, { search }: Searching, delayMs?: (position: number) => number) {
  return (question: Question): Promise<string> => {
    replay.ask(question, delayMs);
    return search(question.query);
  };
}

async function cpuPerSearch(
  replay: Replay,
  program: Searching,
  searches: Question[],
  warmUp: number,
): Promise<number> {
  try {
    await timeEach(searches.slice(-warmUp), asking(replay, program));
    const before = cpuMs(program.pid);
    await timeEach(searches.slice(0, MEASURED), asking(replay, program));
    return (cpuMs(program.pid) - before) / MEASURED;
  } finally {
    await program.close();
  }
}

async function cpuRows(
  replay: Replay,
  searches: Question[],
  flags: { models: boolean; peers: boolean },
): Promise<Row[]> {
  const peer = flags.peers
    ? await cpuPerSearch(replay, startWebfetchLlm(replay.url), searches, 2)
    : undefined;
  const rows: Row[] = peer
    ? [[`CPU a search, ${WEBFETCH_LLM.name} ${WEBFETCH_LLM.version}`, `${peer.toFixed(0)} ms`]]
    : [];
  for (const models of flags.models ? (["off", "auto"] as const) : (["off"] as const)) {
    const ms = await cpuPerSearch(replay, await startServer(replay, models), searches, WARM_UP);
    const ratio = peer ? `, 1/${(peer / ms).toFixed(0)} of the peer's` : "";
    rows.push([
      `CPU a search, models ${models === "off" ? "off" : "on"}`,
      `${ms.toFixed(0)} ms${ratio}`,
    ]);
  }
  return rows;
}

async function serverRows(replay: Replay, searches: Question[]): Promise<Row[]> {
  const server = await startServer(replay, "off");
  const measured = searches.slice(0, MEASURED);
  const inMs = (times: number[]): string =>
    `${median(times).toFixed(0)} ms (slowest ${Math.max(...times).toFixed(0)})`;
  try {
    await timeEach(measured, asking(replay, server));
    const cached = await timeEach(measured, ({ query }) => server.search(query, false));
    const stuck = await timeEach(
      measured,
      asking(replay, server, (position) => (position === 9 ? Number.POSITIVE_INFINITY : 300)),
    );
    return [
      ["Reply when nine pages take 300 ms and one never ends", inMs(stuck)],
      ["Cached repeat", inMs(cached)],
    ];
  } finally {
    await server.close();
  }
}

export function addSpeedCommands(program: Command): void {
  program
    .command("speed")
    .description("CPU and latency of the MCP server on searches of ten ordinary pages (Linux)")
    .option("--no-models", "leave out webfetch with models")
    .option("--no-peers", "leave out webfetch-llm, which is a large install")
    .action(async (flags: { models: boolean; peers: boolean }) => {
      const searches = ordinarySearches();
      const replay = await startReplay();
      try {
        const rows = [
          ...(await cpuRows(replay, searches, flags)),
          ...(await serverRows(replay, searches)),
        ];
        publish("speed", markdownTable(["Measure", "Figure"], rows));
      } finally {
        replay.close();
      }
    });
}
