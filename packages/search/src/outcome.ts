import type { Hit, SearchProvider, WebfetchError } from "@webfetch/core";

export interface Answer {
  provider: SearchProvider;
  hits: Hit[];
  notes: string[];
  /** If there are no hits, that is the web's answer: not a filter's doing, nor one site's. */
  isConclusive: boolean;
}

export interface Failure {
  provider: SearchProvider;
  error: WebfetchError;
  /** It was not asked, only because its pace left no turn in time. */
  isBusy?: boolean;
  /** It was passed over or asked for a short wait, so it may yet answer if no other does. */
  mayRecover: boolean;
}

/** What came of asking one provider. */
export type Outcome = Answer | Failure;

export function isAnswer(outcome: Outcome): outcome is Answer {
  return "hits" in outcome;
}

export function isFailure(outcome: Outcome): outcome is Failure {
  return "error" in outcome;
}

export function hasHits(outcome: Outcome): outcome is Answer {
  return isAnswer(outcome) && outcome.hits.length > 0;
}

export function isDecisive(outcome: Outcome): boolean {
  return isAnswer(outcome) && (outcome.hits.length > 0 || outcome.isConclusive);
}
