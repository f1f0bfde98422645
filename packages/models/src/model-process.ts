// Inference blocks its thread and can't be interrupted safely, so it has a process of its own.
import { setImmediate } from "node:timers/promises";
import { type Inference, loadInference } from "./inference.js";
import type { FromChild, Job, Results, ToChild } from "./protocol.js";

/** The reranker is too sure of itself on single sentences and rows. */
const RERANKER_TRUST = 0.5;
/** Puts a cosine on the scale of log odds. */
const COSINE = { even: 0.6, slope: 16 };
const LONGEST_QUERY = 300;

const loading = loadInference(JSON.parse(process.argv[2] ?? "{}"));
loading.catch(() => {});
const wanted = new Set<number>();

async function judgeFor(
  query: string,
  { embed, judge }: Inference,
): Promise<(passage: string) => Promise<number>> {
  if (judge) return async (passage) => RERANKER_TRUST * (await judge(query, passage));
  if (!embed) throw new Error("No model is loaded.");
  const asked = await embed(query);
  return async (passage) => {
    const cosine = (await embed(passage)).reduce(
      (sum, value, at) => sum + value * (asked[at] ?? 0),
      0,
    );
    return (cosine - COSINE.even) * COSINE.slope;
  };
}

/** Works through the texts in order, taking turns with other jobs, until `goOn` says no. */
async function each<T>(
  texts: string[],
  work: (text: string) => Promise<T>,
  goOn: () => boolean,
): Promise<T[]> {
  const results: T[] = [];
  for (const text of texts) {
    if (!goOn()) break;
    results.push(await work(text));
    await setImmediate();
  }
  return results;
}

async function run(id: number, job: Job): Promise<Results[keyof Results]> {
  const inference = await loading;
  if (job.type === "load") return undefined;
  if (job.type === "score") {
    const judge = await judgeFor(job.query.slice(0, LONGEST_QUERY), inference);
    return each(job.passages, judge, () => wanted.has(id) && Date.now() < job.stopAt);
  }
  if (!inference.embed) throw new Error("The embedding model is not downloaded.");
  return each(job.texts, inference.embed, () => wanted.has(id));
}

function reply(message: FromChild): void {
  if (wanted.delete(message.id) && process.connected) process.send?.(message);
}

process.on("message", ({ id, job }: ToChild) => {
  if (!job) return void wanted.delete(id);
  wanted.add(id);
  run(id, job).then(
    (result) => reply({ id, result }),
    (error) => reply({ id, error: error instanceof Error ? error.message : String(error) }),
  );
});
process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
