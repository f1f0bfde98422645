import { type CallContext, type Scorer, WebfetchError, withDeadline } from "@webfetch/core";
import { type Unit, unitBefore } from "../units/unit.js";
import type { Scored } from "./score.js";

export const SHORTLIST = 24;
const LONGEST_PASSAGE = 600;
/** How much of each score is kept, among the units that have both. */
const BLEND = { lexical: 0.8, scorer: 0.5 };

function rowAsProse({ block, start, text }: Unit): string {
  if (block.type !== "table" || block.header.length === 0) return text;
  const cells = block.rows[start] ?? [];
  return cells
    .flatMap((cell, column) => (cell ? `${block.header[column] ?? ""}: ${cell}` : []))
    .join(", ");
}

/** A row needs its page's title. Prose gets none: a fitting title lifts all its sentences alike. */
function whereaboutsOf({ kind, source, block }: Unit): string[] {
  const { title } = source.page;
  if (kind === "row") return [...new Set([title, ...block.path.slice(-2)])];
  return block.path.filter((heading) => !title.startsWith(heading)).slice(-1);
}

/** A unit with what a reader needs to know what it is about. */
export function asPassage(unit: Unit): string {
  const previous = unitBefore(unit);
  const lead = unit.kind === "sentence" && previous?.block === unit.block && unit.text.length < 120;
  const body =
    unit.kind === "row" ? rowAsProse(unit) : `${lead ? `${previous.text} ` : ""}${unit.text}`;
  const labels = whereaboutsOf(unit)
    .filter(Boolean)
    .map((label) => label.slice(0, 80));
  return [...labels, body].join(". ").slice(0, LONGEST_PASSAGE).toWellFormed();
}

const logSumExp = (values: number[]): number => {
  const top = Math.max(...values);
  return top + Math.log(values.reduce((total, value) => total + Math.exp(value - top), 0));
};

/** Shares out anew the likelihood that the judged units hold together; the rest keep theirs. */
export function blend(scored: Scored[], opinions: number[]): Scored[] {
  const judged = scored.slice(0, opinions.length);
  const mixed = judged.map(
    ({ score }, at) => BLEND.lexical * score + BLEND.scorer * (opinions[at] ?? 0),
  );
  const shift = logSumExp(judged.map(({ score }) => score)) - logSumExp(mixed);
  return scored
    .map((each, at) => ({
      ...each,
      score: at < mixed.length ? (mixed[at] ?? 0) + shift : each.score,
    }))
    .sort((a, b) => b.score - a.score);
}

/** The scorer's opinion of the leading units; none if it fails, is late or talks nonsense. */
export async function askScorer(
  scorer: Scorer,
  { query, scored, ms }: { query: string; scored: Scored[]; ms: number },
  context: Partial<CallContext>,
): Promise<number[]> {
  const passages = scored.slice(0, SHORTLIST).map(({ unit }) => asPassage(unit));
  if (passages.length < 2 || ms <= 0) return [];
  try {
    const opinions = await withDeadline(
      context,
      { ms, what: "Reranking" },
      ({ signal, deadline }) => scorer.score(query, passages, { signal, deadline }),
    );
    if (opinions.length > passages.length || !opinions.every(Number.isFinite)) {
      throw new Error("the scorer did not return one finite number a passage.");
    }
    return opinions;
  } catch (thrown) {
    if (context.signal?.aborted) throw thrown;
    const { message } = WebfetchError.from(thrown);
    context.emit?.({ type: "warning", message: `Passages are in lexical order. ${message}` });
    return [];
  }
}
