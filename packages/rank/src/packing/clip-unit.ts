import { estimateTokens, lengthWithin, sentences } from "@webfetch/core/text";
import type { Unit } from "../layout/types.js";
import type { Evidence } from "../scoring/evidence.js";
import { coverage } from "../scoring/term-weights.js";

const CLAUSE_LENGTH = 80;

/** In code, a cut moves back to the start of its line, if that is near. */
function cutOf({ passage }: Unit, text: string, at: number): number {
  if (passage.kind !== "code" || at === text.length || text[at] === "\n") return at;
  const start = text.lastIndexOf("\n", at) + 1;
  return start > 0 && at - start < CLAUSE_LENGTH ? start : at;
}

/** The part of a unit that fits in `maxTokens`, around the clause that matches best. */
export function clipUnit(
  unit: Unit,
  maxTokens: number,
  { matcher, weights }: Evidence,
): Unit | undefined {
  const clauses = sentences(unit.text, CLAUSE_LENGTH);
  const scores = clauses.map(({ start, end }) =>
    coverage(matcher.text(unit.text.slice(start, end)), weights),
  );
  let first = scores.indexOf(scores.reduce((a, b) => Math.max(a, b), 0));
  const reach = Math.min(clauses.length - 1, first + 1);
  const fitsFrom = (clause: number): boolean =>
    estimateTokens(unit.text.slice(clauses[clause]?.start, clauses[reach]?.end)) <= maxTokens;
  while (first > 0 && fitsFrom(first - 1)) first--;

  const start = first > 0 ? cutOf(unit, unit.text, clauses[first]?.start ?? 0) : 0;
  const rest = unit.text.slice(start);
  const length = cutOf(unit, rest, lengthWithin(rest, maxTokens));
  const text = rest.slice(0, length).trimEnd();
  if (!text) return undefined;
  const clipped = { before: start > 0, after: length < rest.length };
  return {
    ...unit,
    text,
    start: unit.passage.kind === "row" ? unit.start : unit.start + start,
    clipped,
  };
}
