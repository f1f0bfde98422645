import type { Candidate, FolderIndex } from "./folder-index.js";

const CANDIDATES = 600;
// BM25's usual constants, against the length at which sections are cut.
const SATURATION = 1.2;
const LENGTH_EFFECT = 0.5;
const TYPICAL_LENGTH = 80;
/** A term in the title or a heading counts as this many in the text. */
const HEAD_COUNT = 1.5;
/** The extra share of their value that two terms earn by standing together, as in the question. */
const PAIR_BONUS = 0.25;
/** Each further section of a file counts for this share of the one before it. */
const FURTHER_SECTION = 0.2;
/** Files that score below this share of the best are not worth reading. */
const FLOOR = 0.25;

export function rarity(frequency: number, total: number): number {
  return Math.log(1 + (total - frequency + 0.5) / (frequency + 0.5));
}

function sectionScore({ head, body, weight }: Candidate, values: Map<string, number>): number {
  const headTerms = head.split(" ");
  const bodyTerms = body.split(" ");
  const damping = 1 - LENGTH_EFFECT + (LENGTH_EFFECT * bodyTerms.length) / TYPICAL_LENGTH;
  // The question's small words are gone, so a pair may have one word between them here.
  const standTogether = (first: string, second: string): boolean =>
    bodyTerms.some(
      (term, at) => term === first && bodyTerms.slice(at + 1, at + 3).includes(second),
    );
  let score = 0;
  let covered = 0;
  let whole = 0;
  let previous: [term: string, value: number] | undefined;
  for (const [term, value] of values) {
    const inBody = bodyTerms.filter((each) => each === term).length;
    const count = inBody / damping + (headTerms.includes(term) ? HEAD_COUNT : 0);
    score += (value * count * (SATURATION + 1)) / (count + SATURATION);
    if (inBody && previous && standTogether(previous[0], term))
      score += PAIR_BONUS * (value + previous[1]);
    if (count > 0) covered += value;
    whole += value;
    previous = [term, value];
  }
  return score * weight * Math.sqrt(covered / whole);
}

/** The best section of each file that matches, best file first. */
export function scoreFiles(indexes: FolderIndex[], terms: string[]): Candidate[] {
  if (terms.length === 0) return [];
  const sum = (count: (index: FolderIndex) => number): number =>
    indexes.reduce((total, index) => total + count(index), 0);
  const total = sum((index) => index.sectionCount());
  const values = new Map(
    terms.map((term) => [
      term,
      rarity(
        sum((index) => index.frequency(term)),
        total,
      ),
    ]),
  );

  const scored = indexes
    .flatMap((index) => index.candidates(terms, CANDIDATES))
    .map((section) => ({ section, score: sectionScore(section, values) }))
    .sort((a, b) => b.score - a.score || (a.section.path < b.section.path ? -1 : 1));
  const files = new Map<string, { section: Candidate; score: number; share: number }>();
  for (const { section, score } of scored) {
    const file = files.get(section.path) ?? { section, score: 0, share: 1 };
    file.score += score * file.share;
    file.share *= FURTHER_SECTION;
    files.set(section.path, file);
  }
  const ranked = [...files.values()].sort((a, b) => b.score - a.score);
  const floor = (ranked[0]?.score ?? 0) * FLOOR;
  return ranked.filter(({ score }) => score >= floor).map(({ section }) => section);
}
