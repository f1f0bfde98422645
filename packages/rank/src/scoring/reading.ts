import type { Passage, Section } from "../layout/types.js";
import type { Meaning } from "../meaning/meaning.js";
import { addTo, emptyVector, type Vector } from "../meaning/word-vectors.js";
import { memo } from "../memo.js";
import { type Match, merge } from "../query/matcher.js";
import type { Evidence } from "./evidence.js";
import type { Features } from "./network.js";
import { termFeatures } from "./term-features.js";
import { scaled } from "./term-weights.js";
import { type Wording, wordingOf } from "./wording.js";

/** What a text is about, and how like each term of the query its likest word is. */
export interface Sense {
  vector: Vector;
  likeness: Match;
}

/** The close reading that only shortlisted text gets. Each text is read once. */
export interface Reading {
  meaning: Meaning;
  /** The terms weighted by rarity and by how much they tell, summing to 1. */
  telling: number[];
  /** Of each term. */
  terms: Features[];
  wording(text: string): Wording;
  sense(text: string): Sense;
  passageSense(passage: Passage): Sense;
  /** Of a section's labels and those above it. */
  pathSense(section: Section): Sense;
}

export const together = (a: Sense, b: Sense): Sense => ({
  vector: addTo(a.vector.slice(), b.vector),
  likeness: merge(a.likeness, b.likeness),
});

export const labelOf = ({ labels }: Section): string => labels.join(" ").slice(0, 200);

function senseOf(texts: string[], meaning: Meaning): Sense {
  let likeness: Match;
  for (const text of texts) likeness = merge(likeness, meaning.likeness(text));
  return { vector: meaning.vectorOf(texts), likeness };
}

export function createReading(evidence: Evidence, meaning: Meaning): Reading {
  const sense = memo((text: string) => senseOf([text], meaning));
  const nothing: Sense = { vector: emptyVector(), likeness: undefined };
  const pathSense: Reading["pathSense"] = memo((section: Section) =>
    together(section.parent ? pathSense(section.parent) : nothing, sense(labelOf(section))),
  );
  const telling = scaled(
    evidence.weights.map((weight, term) => weight * (meaning.salience[term] ?? 1)),
  );
  return {
    meaning,
    telling,
    terms: termFeatures(evidence, telling, meaning),
    wording: memo((text: string) => wordingOf(text, evidence)),
    sense,
    passageSense: memo(({ units }: Passage) =>
      senseOf(
        units.map(({ text }) => text),
        meaning,
      ),
    ),
    pathSense,
  };
}
