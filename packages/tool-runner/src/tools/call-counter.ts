import type Anthropic from "@anthropic-ai/sdk";
import type { Limits } from "../limits.js";

function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || !value || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

function countUp(counts: Map<string, number>, key: string): number {
  const before = counts.get(key) ?? 0;
  counts.set(key, before + 1);
  return before;
}

/** Counts a run's calls, by tool and by input. */
export class CallCounter {
  readonly #limits: Limits;
  readonly #byTool = new Map<string, number>();
  readonly #byInput = new Map<string, number>();

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  /** Records a call. `refusal` tells the model why it is not to be run. */
  admit({ name, input }: Anthropic.ToolUseBlock): { repeats: number; refusal?: string } {
    const repeats = countUp(this.#byInput, JSON.stringify([name, input], sortKeys));
    if (repeats > this.#limits.maxRepeats) {
      const refusal =
        "Not run: this repeats an identical call. Use its result, or change the input.";
      return { repeats, refusal };
    }
    const limit = this.#limits.callsOf(name);
    if (countUp(this.#byTool, name) < limit) return { repeats };
    return {
      repeats,
      refusal: `Not run: ${name} has reached its limit of ${limit} calls. Go on without it.`,
    };
  }
}
