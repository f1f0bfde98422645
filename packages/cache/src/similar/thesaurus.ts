import { stem } from "@webfetch/core/text";
import { topicOf } from "./compare-wording.js";
import type { Wording } from "./read-wording.js";
import type { Term } from "./term.js";
import data from "./thesaurus.generated.json" with { type: "json" };
import { NOT_INFLECTED, RELATIONS } from "./vocabulary.js";

// Embeddings put "enable" as near to "disable" as to "activate". So a dictionary proposes the
// synonyms, and the model only judges whether the sense fits.

/** Each costs a read of the store. */
const MOST_TOPICS = 40;

const SYNONYMS = new Map<string, string[]>();
for (const row of data.rows.split(",")) {
  const words = row.split(" ");
  for (const root of words.map(stem)) SYNONYMS.set(root, [...(SYNONYMS.get(root) ?? []), ...words]);
}

function synonymsOf({ word, literal }: Term): string[] {
  if (literal || RELATIONS.has(word) || NOT_INFLECTED.has(word)) return [];
  const root = stem(word);
  return SYNONYMS.get(root)?.filter((other) => stem(other) !== root) ?? [];
}

export function areSynonyms(a: Term, b: Term): boolean {
  if (a.word.endsWith("ed") !== b.word.endsWith("ed") || synonymsOf(b).length === 0) return false;
  return synonymsOf(a).some((word) => stem(word) === stem(b.word));
}

/** The topics that a query would have with a synonym in place of one of its words. */
export function neighbouringTopics({ terms }: Wording): string[] {
  const changes = terms.flatMap((term, at) =>
    [...new Set(synonymsOf(term))].map((word) => ({ at, term: { ...term, word } })),
  );
  return changes
    .slice(0, MOST_TOPICS)
    .map(({ at, term }) => topicOf({ terms: terms.with(at, term) }));
}
