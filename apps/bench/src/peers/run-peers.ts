import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { scratchPath } from "../paths.js";
import type { Judged } from "../ranking/out-of-fold.js";
import { recalls, tokensIn } from "../recall/measure.js";
import { loadQuestions } from "../recall/questions.js";
import { startReplay } from "../recall/replay-server.js";
import { type Answering, MCP_SEARXNG, startMcpSearxng } from "./mcp-searxng.js";
import { startWebfetchLlm, WEBFETCH_LLM } from "./webfetch-llm.js";

async function answeringLlm(replayUrl: string): Promise<Answering> {
  const { search, close } = startWebfetchLlm(replayUrl);
  return { answer: ({ query }) => search(query), close };
}

/** Questions from each set. Not webcode: webfetch-llm takes minutes on one long manual. */
const SAMPLE = { realtimeqa: 28, xquad: 28, awsdocs: 14, wikitables: 14 };

export const PEERS = [
  { ...WEBFETCH_LLM, start: answeringLlm },
  { ...MCP_SEARXNG, start: startMcpSearxng },
];

/** A peer's outcomes on a sample of each set. They take long, so they are kept for the next run. */
export async function runPeer({ name, version, start }: (typeof PEERS)[number]): Promise<Judged[]> {
  const file = scratchPath(`${name}-${version}.outcomes.json`);
  const known: Record<string, Judged> = existsSync(file)
    ? JSON.parse(readFileSync(file, "utf8"))
    : {};
  const questions = Object.entries(SAMPLE).flatMap(([set, size]) => loadQuestions(set, size));
  const replay = await startReplay();
  let peer: Answering | undefined;
  try {
    for (const question of questions.filter(({ id }) => !known[id])) {
      peer ??= await start(replay.url);
      replay.ask(question);
      const reply = await peer.answer(question);
      const { set, id } = question;
      known[id] = {
        set,
        id,
        hit: recalls(reply, question, Number.POSITIVE_INFINITY),
        tokens: tokensIn(reply),
      };
      writeFileSync(file, JSON.stringify(known));
    }
  } finally {
    await peer?.close();
    replay.close();
  }
  return questions.flatMap(({ id }) => known[id] ?? []);
}
