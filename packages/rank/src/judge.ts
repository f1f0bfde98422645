import { Meaning } from "./meaning/meaning.js";
import { loadWordVectors } from "./meaning/word-vectors.js";
import { confidenceRows } from "./scoring/confidence.js";
import type { Evidence } from "./scoring/evidence.js";
import { lacksSubject, type Missing, missingFrom } from "./scoring/missing.js";
import type { Model } from "./scoring/model.js";
import { createReading, type Reading } from "./scoring/reading.js";
import { type Scored, scoreUnits } from "./scoring/score.js";
import { snippetPassages } from "./scoring/snippets.js";
import { sum } from "./scoring/term-weights.js";

/** All that is known of the pages before there is a budget. */
export interface Judgement {
  evidence: Evidence;
  reading: Reading;
  scored: Scored[];
  confidence: number;
  missing: Missing[];
}

/** What is left of the confidence when no page names what the query is about. */
const WITHOUT_SUBJECT = 0.4;

export async function judge(
  evidence: Evidence,
  model: Model,
  snippets: readonly string[] = [],
): Promise<Judgement> {
  const reading = createReading(evidence, new Meaning(await loadWordVectors(), evidence.query));
  const scored = scoreUnits(evidence, reading, model, snippetPassages(evidence.layouts, snippets));
  const missing = missingFrom(evidence);
  if (scored.length === 0) return { evidence, reading, scored, missing, confidence: 0 };
  const odds = sum(
    model.confidence(reading.terms, confidenceRows(scored, evidence, missing)).map(Math.exp),
  );
  const confidence = (lacksSubject(missing) ? WITHOUT_SUBJECT : 1) / (1 + 1 / odds);
  return { evidence, reading, scored, missing, confidence };
}
