import { WebfetchError } from "@webfetch/core";

/** `name:` starts a URL, unless a port number follows, as in `localhost:3000`. */
const SCHEME = /^([a-z][a-z\d+.-]*):(?!\d+([/?#]|$))/i;
const BARE_HOST =
  /^(\/\/)?(localhost|\[[\da-f:.]+\]|[^\s/\\?#@:.]+(\.[^\s/\\?#@:.]+)+\.?|[\w-]+(?=:))(:\d+)?([/?#]|$)/i;

function invalid(problem: string): WebfetchError {
  return new WebfetchError("invalid_url", problem, {
    hint: "Give a web address, as in https://example.org/page.",
  });
}

/** Input that may hold a password or key, or that is not fit for one line, is not repeated. */
const quoted = (text: string): string =>
  /^[^@?=\p{C}]{1,80}$/u.test(text) ? `"${text}"` : "The address";

/**
 * A typed address as a full `http:`, `https:` or `file:` URL. No scheme means https. Throws
 * `invalid_url` for anything else.
 */
export function normalizeUrl(input: string): string {
  const text = typeof input === "string" ? input.trim().replace(/^[<"'`](.*)[>"'`]$/, "$1") : "";
  if (!text) throw invalid("No URL was given.");
  const scheme = SCHEME.exec(text)?.[1]?.toLowerCase();
  if (scheme && !["http", "https", "file"].includes(scheme)) {
    throw invalid(`${quoted(text)} is not an http or https URL.`);
  }
  const full = scheme ? text : `https://${text.replace(/^\/\//, "")}`;
  if (!(scheme || BARE_HOST.test(text)) || !URL.canParse(full)) {
    throw invalid(`${quoted(text)} is not a valid URL.`);
  }
  return new URL(full).href;
}
