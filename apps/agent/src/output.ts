import type Anthropic from "@anthropic-ai/sdk";
import { withoutLogins } from "@webfetch/core/text";
import type { RunEvent, RunUsage } from "@webfetch/tool-runner";
import type { Answer } from "./agent.js";

export function describeUsage(usage: RunUsage | Anthropic.Usage): string {
  const [read, written] = [usage.cache_read_input_tokens, usage.cache_creation_input_tokens];
  return `${usage.input_tokens} in, ${usage.output_tokens} out, ${read ?? 0} cache read, ${written ?? 0} cache write`;
}

function sizeOf(content: Anthropic.ToolResultBlockParam["content"] = ""): number {
  if (typeof content === "string") return content.length;
  const passages = content.flatMap((block) =>
    block.type === "search_result" ? block.content : [],
  );
  return passages.reduce((sum, { text }) => sum + text.length, 0);
}

/** A line for each turn and each finished call. */
export function describeEvent(event: RunEvent): string | undefined {
  if (event.type === "turn") {
    const { stop_reason, usage } = event.message;
    return `Turn ${event.turn}: ${stop_reason} (tokens: ${describeUsage(usage)})`;
  }
  if (event.type !== "tool_result") return undefined;
  const { toolUse, result } = event;
  const { url, query } = Object(toolUse.input);
  const asked = [url, query].filter(Boolean).map((each) => withoutLogins(JSON.stringify(each)));
  const { content, is_error } = result;
  const isPicture = Array.isArray(content) && content.some(({ type }) => type === "image");
  const size = isPicture ? "a picture" : `${sizeOf(content)} characters`;
  const outcome = is_error ? content : size;
  return `  ${[toolUse.name, ...asked].join(" ")}: ${outcome}`;
}

/** The answer and its sources: those it cites, by number, or else all that the model was shown. */
export function formatAnswer({ message, text, sources }: Answer): string {
  const cited: string[] = [];
  const mark = (citation: Anthropic.TextCitation): string => {
    if (citation.type !== "search_result_location") return "";
    if (!cited.includes(citation.source)) cited.push(citation.source);
    return `[${cited.indexOf(citation.source) + 1}]`;
  };
  const marked = message?.content.map((block) => {
    if (block.type !== "text") return "";
    const marks = [...new Set(block.citations?.map(mark))].join("");
    return block.text.replace(/\s*$/, (space) => marks + space);
  });

  const titles = new Map(sources.map(({ url, title }) => [url, title]));
  const line = (label: string, url: string): string =>
    [label, titles.get(url), url].filter(Boolean).join(" ");
  const lines =
    cited.length > 0
      ? cited.map((url, index) => line(`[${index + 1}]`, url))
      : [...titles.keys()].map((url) => line("-", url));
  // The API sometimes lets its own citation markup through.
  const answer = (marked?.join("") ?? text)
    .replace(/<cite index=[^>]*>(.*?)<\/cite>/gs, "$1")
    .trim();
  return lines.length > 0 ? `${answer}\n\nSources:\n${lines.join("\n")}` : answer;
}

/** Why there is no answer, or only part of one. */
export function describeShortfall({ message, text, stoppedBy }: Answer): string | undefined {
  const finished = stoppedBy === "end_turn" || stoppedBy === "max_iterations";
  if (finished && text.trim()) return undefined;
  const explanation = message?.stop_details?.explanation ?? "";
  const what = text.trim() ? "The answer is incomplete" : "There is no answer";
  return `${what}: the run was stopped by ${stoppedBy}. ${explanation}`.trim();
}
