import { type CallContext, type Scorer, WebfetchError, withDeadline } from "@webfetch/core";
import { lineage, neighbour, type Passage, textOf } from "../layout/types.js";
import { totalsBy } from "../totals-by.js";
import type { Scored } from "./score.js";
import { largest, softmax } from "./term-weights.js";

const SHORTLIST = 28;
const LONGEST_PASSAGE = 900;
/** A passage shorter than this says little without the one before it. */
const SHORT_PASSAGE = 120;
/** How much of each score is kept, among the passages that have both. */
const BLEND = { own: 0.55, scorer: 0.35 };

function rowAsProse(passage: Passage): string {
  const { block, units } = passage;
  if (block.type !== "table" || block.header.length === 0) return textOf(passage);
  const cells = block.rows[units[0]?.start ?? 0] ?? [];
  return cells
    .flatMap((cell, column) => (cell ? `${block.header[column] ?? ""}: ${cell}` : []))
    .join(", ");
}

/** A passage with what a reader needs to know what it is about. */
function withContext(passage: Passage): string {
  const { title } = passage.layout.page;
  const headings = lineage(passage.section).flatMap(({ labels }) => labels.slice(0, 2));
  const labels = [title, ...headings.filter((heading) => !title.includes(heading)).slice(-2)];
  const previous = neighbour(passage, -1)?.units.at(-1)?.text ?? "";
  const needsLead =
    passage.kind === "code" || (passage.length < SHORT_PASSAGE && previous.endsWith(":"));
  const body =
    passage.kind === "row"
      ? rowAsProse(passage)
      : `${needsLead ? `${previous.slice(-200)} ` : ""}${textOf(passage)}`;
  const parts = [...labels.filter(Boolean).map((label) => label.slice(0, 80)), body];
  return parts.join(". ").slice(0, LONGEST_PASSAGE).toWellFormed();
}

/** The likeliest passages, each with the log of its units' likelihood. */
function leadingPassages(scored: Scored[]): [Passage, number][] {
  const shares = softmax(scored.map(({ score }) => score));
  const amounts = scored.map(({ unit }, at) => [unit, shares[at] ?? 0] as const);
  return [...totalsBy(amounts, ({ passage }) => passage)]
    .slice(0, SHORTLIST)
    .map(([passage, share]) => [passage, Math.log(share)]);
}

const logSumExp = (values: number[]): number => {
  const top = largest(values, Number.NEGATIVE_INFINITY);
  return top + Math.log(values.reduce((total, value) => total + Math.exp(value - top), 0));
};

/** Shares out anew the likelihood that the judged passages hold together; the rest keep theirs. */
function blend(scored: Scored[], judged: [Passage, number][], opinions: number[]): Scored[] {
  const own = judged.map(([, score]) => score);
  const mixed = own.map((score, at) => BLEND.own * score + BLEND.scorer * (opinions[at] ?? 0));
  const shift = logSumExp(own) - logSumExp(mixed);
  const changes = new Map(
    judged.map(([passage, score], at) => [passage, (mixed[at] ?? 0) + shift - score]),
  );
  return scored
    .map((each) => ({ ...each, score: each.score + (changes.get(each.unit.passage) ?? 0) }))
    .sort((a, b) => b.score - a.score);
}

/** None if it fails, is late or talks nonsense. */
async function askScorer(
  scorer: Scorer,
  { query, passages, ms }: { query: string; passages: string[]; ms: number },
  context: Partial<CallContext>,
): Promise<number[]> {
  if (ms <= 0) return [];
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

/** The units in a new order, after the scorer's opinion of the leading passages. */
export async function rescore(
  scorer: Scorer,
  { query, scored, ms }: { query: string; scored: Scored[]; ms: number },
  context: Partial<CallContext>,
): Promise<{ scored: Scored[]; reranked: boolean; finished: boolean }> {
  const leading = leadingPassages(scored);
  if (leading.length < 2) return { scored, reranked: false, finished: true };
  const passages = leading.map(([passage]) => withContext(passage));
  const opinions = await askScorer(scorer, { query, passages, ms }, context);
  const reranked = opinions.length > 0;
  return {
    scored: reranked ? blend(scored, leading.slice(0, opinions.length), opinions) : scored,
    reranked,
    finished: opinions.length === passages.length,
  };
}
