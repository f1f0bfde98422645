/**
 * The `User-Agent` that Wikimedia asks for: the tool, and how to reach whoever runs it. There is no
 * default contact, since everyone who sent it would share one rate limit.
 */
export function wikimediaUserAgent(contact?: string, product = "webfetch/1.0"): string {
  // A header holds ASCII alone.
  const ascii = contact
    ?.trim()
    .toWellFormed()
    .replace(/[^ -~]+/g, encodeURIComponent);
  return `${product} (${ascii || "self-run search tool for LLM agents"})`;
}
