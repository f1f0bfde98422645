#!/usr/bin/env node
import { printable } from "@webfetch/core/text";
import { Command } from "commander";
import { isWebfetchError, loadEnvironment, Pipeline } from "webfetch";
import manifest from "../package.json" with { type: "json" };
import { ask } from "./agent.js";
import { createClient, describeFailure } from "./client.js";
import { describeEvent, describeShortfall, describeUsage, formatAnswer } from "./output.js";

interface Flags {
  model: string;
  citations: boolean;
  dir?: string[];
  config?: string;
}

const DEFAULT_QUESTION = "What is the DC voltage accuracy of the Fluke 87V?";

function report(line: string | undefined): void {
  if (line) console.error(printable(line));
}

async function main(words: string[], { model, citations, dir, config }: Flags): Promise<void> {
  const { env, notes } = await loadEnvironment({ config });
  for (const note of notes) report(note);
  const client = await createClient(env);
  const pipeline = new Pipeline({
    env,
    dirs: dir,
    onEvent: (event) => event.type === "warning" && report(event.message),
  });
  const interrupt = new AbortController();
  process.once("SIGINT", () => interrupt.abort());

  try {
    const answer = await ask(words.join(" ").trim() || DEFAULT_QUESTION, {
      client,
      pipeline,
      model,
      citations,
      signal: interrupt.signal,
      onEvent: (event) => report(describeEvent(event)),
    });
    report(`Total tokens: ${describeUsage(answer.usage)}\n`);
    if (answer.text.trim()) console.log(printable(formatAnswer(answer)));
    const shortfall = describeShortfall(answer);
    report(shortfall);
    if (shortfall) process.exitCode = 1;
  } finally {
    await pipeline.close();
  }
}

await new Command("webfetch-agent")
  .description("Answers a question with Claude and web search. Needs ANTHROPIC_API_KEY.")
  .argument("[question...]", `default: "${DEFAULT_QUESTION}"`)
  .option("--model <name>", "the model to ask", "claude-opus-4-7")
  .option("--citations", "have the model cite passages, and number them in the answer", false)
  .option(
    "--dir <folder>",
    "search this folder instead of the web (repeatable)",
    (folder, earlier: string[] = []) => [...earlier, folder],
  )
  .option("--config <file>", "read settings from a file of NAME=value lines")
  .version(manifest.version)
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .action(main)
  .parseAsync()
  .catch((error) => {
    report(`webfetch-agent: ${describeFailure(error)}`);
    process.exitCode = isWebfetchError(error) && error.code === "invalid_setting" ? 2 : 1;
  });
