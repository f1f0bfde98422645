import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { scratchPath } from "../paths.js";
import type { Question } from "../recall/questions.js";
import { startReplay } from "../recall/replay-server.js";
import { type Outcome, outcomeOf } from "../recall/summary.js";
import { type Answering, MCP_SEARXNG, startMcpSearxng } from "./mcp-searxng.js";
import { startWebfetchLlm, WEBFETCH_LLM } from "./webfetch-llm.js";

async function answeringLlm(replayUrl: string): Promise<Answering> {
  const { search, close } = startWebfetchLlm(replayUrl);
  return { answer: ({ query }) => search(query), close };
}

export const PEERS = [
  { ...WEBFETCH_LLM, start: answeringLlm },
  { ...MCP_SEARXNG, start: startMcpSearxng },
];

export type Peer = (typeof PEERS)[number];

/** A peer's outcomes. They take long, so they are kept for the next run. */
export async function runPeer(
  { name, version, start }: Peer,
  questions: Question[],
): Promise<Outcome[]> {
  const file = scratchPath(`${name}-${version}.found.json`);
  const known: Record<string, Outcome> = existsSync(file)
    ? JSON.parse(readFileSync(file, "utf8"))
    : {};
  const replay = await startReplay();
  let peer: Answering | undefined;
  try {
    for (const question of questions.filter(({ id }) => !known[id])) {
      peer ??= await start(replay.url);
      replay.ask(question);
      const reply = await peer.answer(question);
      known[question.id] = outcomeOf(question, reply, Number.POSITIVE_INFINITY);
      writeFileSync(file, JSON.stringify(known));
    }
  } finally {
    await peer?.close();
    replay.close();
  }
  return questions.flatMap(({ id }) => known[id] ?? []);
}
