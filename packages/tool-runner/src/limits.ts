import type { RunOptions } from "./types.js";

const NONE = Number.POSITIVE_INFINITY;

/** Each numeric option's default, and the least it may be. */
const LIMITS = {
  maxIterations: { fallback: 10, least: 0 },
  maxTotalTokens: { fallback: NONE, least: 0 },
  timeoutMs: { fallback: NONE, least: 0 },
  toolTimeoutMs: { fallback: 120_000, least: 1 },
  concurrency: { fallback: 4, least: 1 },
  maxRepeats: { fallback: NONE, least: 0 },
  maxResultChars: { fallback: 100_000, least: 1 },
};

export type Limits = Record<keyof typeof LIMITS, number> & { callsOf(tool: string): number };

function checked(name: string, value: number, least: number): number {
  if (typeof value === "number" && value >= least) return Math.floor(value);
  throw new RangeError(`${name} must be a number of at least ${least}, but it is ${value}.`);
}

function callLimits(given: RunOptions["maxCallsPerTool"]): Limits["callsOf"] {
  if (typeof given === "object" && given) {
    const byName = new Map(Object.entries(given));
    for (const [name, limit] of byName) checked(`maxCallsPerTool.${name}`, limit, 0);
    return (tool) => byName.get(tool) ?? NONE;
  }
  const limit = checked("maxCallsPerTool", given ?? NONE, 0);
  return () => limit;
}

/** Throws a `RangeError` for a limit that would bound nothing, such as NaN. */
export function resolveLimits(options: RunOptions): Limits {
  if (options.maxIterations === NONE) throw new RangeError("maxIterations must be finite.");
  const entries = Object.entries(LIMITS).map(([name, { fallback, least }]) => [
    name,
    checked(name, options[name as keyof typeof LIMITS] ?? fallback, least),
  ]);
  return { ...Object.fromEntries(entries), callsOf: callLimits(options.maxCallsPerTool) };
}
