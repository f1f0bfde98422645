import type { HitList } from "@webfetch/core";
import { fuse } from "./fuse.js";
import {
  type Answer,
  type Failure,
  hasHits,
  isAnswer,
  isDecisive,
  isFailure,
  type Outcome,
} from "./outcome.js";
import { searchError } from "./search-error.js";
import { trouble } from "./wording.js";

/** Second-best hits are kept only until the preferred provider is likely to be back. */
const STAND_IN_MS = 15 * 60_000;

/** Passing over a busy provider is routine, as long as another search of the whole web has hits. */
function failuresThatMatter(outcomes: Outcome[]): Failure[] {
  const hasWebHits = outcomes.some(
    (outcome) => hasHits(outcome) && !outcome.provider.site && !outcome.provider.supports?.files,
  );
  return outcomes.filter(isFailure).filter(({ isBusy }) => !(isBusy && hasWebHits));
}

function storageLimit(outcomes: Outcome[], used: Answer[], failed: boolean): number | undefined {
  const limits = used.flatMap(({ provider }) => provider.maxStorageMs ?? []);
  if (outcomes.some(({ provider }) => provider.supports?.files)) limits.push(0);
  if (failed) limits.push(used.some(hasHits) ? STAND_IN_MS : 0);
  return limits.length > 0 ? Math.min(...limits) : undefined;
}

/** Makes one list of what the providers said, or throws if none of them truly answered. */
export function hitList(outcomes: Outcome[], count: number): HitList {
  const failures = failuresThatMatter(outcomes);
  // One site having nothing, while the engines are down, is not "no results".
  if (failures.length > 0 && !outcomes.some(isDecisive)) throw searchError(outcomes);

  const used = outcomes.filter(outcomes.some(hasHits) ? hasHits : isAnswer);
  const providers = [...new Set(used.map(({ provider }) => provider.name))];
  const notes = used.flatMap((answer) => answer.notes);
  if (failures.length > 0) {
    const troubles = failures.map(
      ({ provider, error, isBusy }) =>
        `${provider.name} ${isBusy ? "was busy" : trouble(error.code)}`,
    );
    notes.unshift(`${troubles.join(", ")}; ${providers.join(" and ")} answered.`);
  }
  const hits = fuse(used.map((answer) => answer.hits)).slice(0, count);
  const maxStorageMs = storageLimit(outcomes, used, failures.length > 0);
  return {
    hits,
    providers,
    notes,
    ...(maxStorageMs !== undefined && { maxStorageMs }),
    ...(used.some(({ provider }) => provider.personal) && { personal: true }),
  };
}
