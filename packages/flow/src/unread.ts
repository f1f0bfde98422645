import { WebfetchError } from "@webfetch/core";
import type { Reading } from "./read-pages.js";

/** The failure that most of the unread pages share. */
function commonestError(readings: Reading[]): WebfetchError | undefined {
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

export function nothingRead(readings: Reading[]): WebfetchError {
  const cause = commonestError(readings);
  const message = `The search had ${readings.length} ${readings.length === 1 ? "hit" : "hits"}, but no page could be read.`;
  if (!cause)
    return new WebfetchError("timeout", `${message} All were too slow.`, { hint: "Try again." });
  return new WebfetchError(cause.code, `${message} ${cause.message}`, cause.toJSON());
}
