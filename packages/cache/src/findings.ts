import { type Freshness, type Store, WebfetchError } from "@webfetch/core";
import { withoutLogins } from "@webfetch/core/text";
import { compareWording, topicOf } from "./similar/compare-wording.js";
import { readWording } from "./similar/read-wording.js";
import { fingerprint, PREFIX } from "./source/keys.js";
import { type Dated, isFresh } from "./source/lifetimes.js";
import { decodeJson, encodeJson } from "./source/records.js";
import type { Listener, TolerantStore } from "./source/tolerant-store.js";

const LONGEST_FIELD = 2000;

/** A fact that a model learned elsewhere. Nobody has checked it. */
export interface Finding {
  /** The question it answers. */
  query: string;
  text: string;
  /** Where it was learned. */
  source?: string;
}

type StoredFinding = Finding & Dated;

/** Like a restricted page, a finding is seen only under the settings that saved it. */
function keyOf(scope: string, query: string): string {
  return PREFIX.finding + fingerprint(scope, topicOf(readWording(query)));
}

function answers({ query: saved }: Finding, query: string): boolean {
  return saved === query || compareWording(readWording(saved), readWording(query)) === "same";
}

/** Replaces any earlier finding for the same question. Unlike a cache write, it may not fail quietly. */
export async function saveFinding(store: Store, scope: string, finding: Finding): Promise<void> {
  const [query, text] = [withoutLogins(finding.query), withoutLogins(finding.text)];
  const source = finding.source && withoutLogins(finding.source);
  if ([query, text, source ?? ""].some(({ length }) => length > LONGEST_FIELD)) {
    throw new WebfetchError(
      "invalid_argument",
      `A finding's parts may have ${LONGEST_FIELD} characters each.`,
      {
        hint: "Save just the fact.",
      },
    );
  }
  const key = keyOf(scope, query);
  const saved = await store.get(key);
  const others = (saved ? decodeJson<StoredFinding[]>(saved) : []).filter(
    (other) => !answers(other, query),
  );
  const findings = [{ query, text, source, storedAt: Date.now() }, ...others];
  await store.set(key, encodeJson(findings), { keepMs: "permanent" });
}

/** The finding for a question, as a note that goes beside the real results. */
export async function findingNotes(
  store: TolerantStore,
  { scope, query, freshness }: { scope: string; query: string; freshness: Freshness },
  to: Listener,
): Promise<string[]> {
  const findings = (await store.get(keyOf(scope, query), decodeJson<StoredFinding[]>, to)) ?? [];
  const finding = findings.find((each) => answers(each, query));
  if (!finding || (freshness === "realtime" && !isFresh(finding, freshness))) return [];
  const date = new Date(finding.storedAt).toISOString().slice(0, 10);
  // The warning comes first, so that no cut can part the text from it.
  return [
    `Unverified, saved by a model on ${date}: ${finding.text}${finding.source ? ` (${finding.source})` : ""}`,
  ];
}
