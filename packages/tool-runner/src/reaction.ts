import type Anthropic from "@anthropic-ai/sdk";
import { awaitsHostedTool, callsIn, isBlank, replayable, textOf } from "./content.js";

export interface Reaction {
  /** What joins the history: the whole turn, or nothing. */
  keep: Anthropic.ContentBlock[];
  text: string;
  /** Nothing of the turn may be shown to a user, not even what came before a pause. */
  isVoid?: true;
  next: "run_tools" | "resume" | "retry_longer" | "nudge" | "stop";
  /** The reason to give, if the run ends here. */
  reason: string;
}

/** What to do about a response. Only its stop reason tells a finished call from one cut off. */
export function reactTo({ content, stop_reason }: Anthropic.Message): Reaction {
  const reason: string = stop_reason ?? "unknown";
  const keep = replayable(content);
  const text = textOf(content);
  const hasCalls = callsIn(keep).length > 0;
  const isCutOff = keep.length === 0 || hasCalls || awaitsHostedTool(keep);

  switch (reason) {
    case "tool_use":
    case "end_turn":
      if (hasCalls)
        return { keep, text, next: reason === "tool_use" ? "run_tools" : "stop", reason };
      return { keep, text, next: isBlank(text) ? "nudge" : "stop", reason: "end_turn" };
    case "pause_turn":
    case "compaction":
      return { keep, text, next: hasCalls ? "run_tools" : "resume", reason };
    case "max_tokens":
      return isCutOff
        ? { keep: [], text, next: "retry_longer", reason }
        : { keep, text, next: "stop", reason };
    case "refusal":
    case "schema_enforcement_failed":
      return { keep: [], text, isVoid: true, next: "stop", reason };
    default:
      return { keep: isCutOff ? [] : keep, text, next: "stop", reason };
  }
}
