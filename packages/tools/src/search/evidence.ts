import type { Hit, Page, WebfetchError } from "@webfetch/core";
import type { Provenance, Source } from "../types.js";

/** What became of one hit: its page, an error, or neither if it was skipped as too slow. */
export interface Reading {
  hit: Hit;
  page?: Page & Provenance;
  error?: WebfetchError;
}

export interface Evidence {
  page: Page;
  source: Omit<Source, "passages">;
  provenance?: Provenance;
}

function evidenceOf({ hit, page }: Reading): Evidence | undefined {
  if (page) {
    const title = page.title || hit.title;
    const date = page.date ?? hit.date;
    const source = { url: page.url, title, date: date ?? null };
    return {
      page: { url: page.url, title, date, blocks: page.blocks },
      source: page.via ? { ...source, via: page.via } : source,
      provenance: page,
    };
  }
  if (!hit.snippet) return undefined;
  const { url, title, snippet, date } = hit;
  return {
    page: { url, title, date, blocks: [{ type: "paragraph", text: snippet, path: [] }] },
    source: { url, title, date: date ?? null, via: "snippet" },
  };
}

/** Each hit's page, or failing that its snippet. Hits that lead to one page count once. */
export function gatherEvidence(readings: Reading[]): Evidence[] {
  const byAddress = new Map<string, Evidence>();
  for (const evidence of readings.flatMap((reading) => evidenceOf(reading) ?? [])) {
    const address = evidence.page.url.replace(/#.*/, "");
    if (!byAddress.get(address)?.provenance) byAddress.set(address, evidence);
  }
  return [...byAddress.values()];
}

/** The failure that most of the unread pages share. */
export function commonestError(readings: Reading[]): WebfetchError | undefined {
  const errors = readings.flatMap(({ error }) => error ?? []);
  const count = ({ code }: WebfetchError): number =>
    errors.filter((each) => each.code === code).length;
  return errors.toSorted((a, b) => count(b) - count(a))[0];
}

export function unreadNotes(readings: Reading[]): string[] {
  const causes = readings
    .filter(({ page }) => !page)
    .map(({ error }) => error?.code ?? "skipped as slow");
  if (causes.length === 0) return [];
  const tally = [...new Set(causes)].map(
    (cause) => `${causes.filter((each) => each === cause).length} ${cause}`,
  );
  const hint = causes.length === readings.length ? commonestError(readings)?.hint : undefined;
  return [`Pages not read: ${tally.join(", ")}.`, ...(hint ? [hint] : [])];
}
