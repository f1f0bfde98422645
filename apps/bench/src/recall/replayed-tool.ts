import { handleWebSearch, Pipeline, type PipelineOptions } from "webfetch";
import { repoPath } from "../paths.js";
import type { Question } from "./questions.js";
import type { Replay } from "./replay-server.js";
import { type Outcome, outcomeOf } from "./summary.js";

/** Where the benchmark looks for models and their runtime. */
export const modelDir = (): string => process.env.WEBFETCH_MODEL_DIR || repoPath(".cache/models");

/** Settings that reach the replay and nothing else, whatever the environment holds. */
export function replaySettings({
  url,
  host,
}: Pick<Replay, "url" | "host">): Record<string, string> {
  return {
    WEBFETCH_PROVIDERS: "searxng",
    SEARXNG_URL: url,
    WEBFETCH_ALLOW_HOSTS: host,
    WEBFETCH_MODELS: "off",
  };
}

export function replayPipeline(
  replay: Pick<Replay, "url" | "host">,
  options: PipelineOptions = {},
): Pipeline {
  return new Pipeline({
    env: replaySettings(replay),
    cache: "off",
    modelDir: modelDir(),
    ...options,
  });
}

/** Asks each question of the real tool, with nothing cached. */
export async function askAll(
  questions: Question[],
  { replay, pipeline, budget }: { replay: Replay; pipeline: Pipeline; budget: number },
): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const question of questions) {
    replay.ask(question);
    const reply = await handleWebSearch(
      { query: question.query, max_tokens: budget },
      { pipeline },
    );
    const outcome = outcomeOf(question, reply, budget);
    if (outcome.tokens > budget * 1.1)
      throw new Error(`${question.id}: ${outcome.tokens} tokens for a budget of ${budget}.`);
    outcomes.push(outcome);
  }
  return outcomes;
}
