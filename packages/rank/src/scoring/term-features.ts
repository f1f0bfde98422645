import type { Meaning } from "../meaning/meaning.js";
import type { Evidence } from "./evidence.js";
import type { Features } from "./network.js";
import { countTerms, sum } from "./term-weights.js";

const IDENTIFIER = /[a-z][._]+[a-z]/;

/** What tells how much each term of the query matters, wherever it is found. */
export function termFeatures(evidence: Evidence, telling: number[], meaning: Meaning): Features[] {
  const { query, layouts, weights, sectionWeights, totals } = evidence;
  const pages = layouts.map((layout) => evidence.page(layout));
  const inLabels = countTerms(
    layouts.flatMap(({ sections }) => sections),
    query,
  );
  const size = sum(layouts.map(({ units }) => units.length));
  const written = query.text.toLowerCase();
  const count = query.terms.length;
  return query.terms.map(({ text, share, literal, number }, term) => {
    const at = written.indexOf(text);
    const total = totals[term] ?? 0;
    return {
      weight: Math.min(4, (weights[term] ?? 0) * count),
      sectionWeight: (sectionWeights[term] ?? 0) * count,
      telling: (telling[term] ?? 0) * count,
      salience: meaning.salience[term] ?? 1,
      share,
      isLiteral: Number(literal),
      isNumber: Number(number !== undefined),
      isIdentifier: Number(IDENTIFIER.test(text)),
      isCapital: Number(at > 0 && query.text[at] !== written[at]),
      isSide: Number(query.sides.includes(term)),
      length: Math.log(1 + text.length),
      place: Math.max(0, at) / written.length,
      isFirst: Number(at === 0),
      isPresent: Math.min(1, total),
      rarity: Math.log((20 + size) / (1 + total)),
      total: Math.log(1 + total),
      onPages: sum(pages.map(({ anywhere }) => anywhere?.[term] ?? 0)) / pages.length,
      inTitles: sum(pages.map(({ title }) => title?.[term] ?? 0)) / pages.length,
      inLabels: Math.log(1 + (inLabels[term] ?? 0)),
      termCount: Math.log(count),
    };
  });
}
