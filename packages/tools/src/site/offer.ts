import { type SearchRequest, WebfetchError } from "@webfetch/core";
import { estimateTokens } from "@webfetch/core/text";
import { SITE_PAGES } from "../definitions.js";
import { type NextCall, nextToolCall } from "../next-call.js";

/** How a search fails for want of an engine. A lone engine's failure keeps its own code. */
const NO_ENGINE =
  /^(?:provider_|connection_|all_providers_failed|no_network|timeout|dns_failure|bad_certificate|proxy_failed)/;
/** A failure's hint is cut at this share of its size, and half a call is of no use. */
const HINT_SHARE = 0.6;

/** The failure of a search for hits, offering to ask the site itself if it named just one. */
export function withSiteOffer(
  thrown: unknown,
  { query, includeDomains = [] }: SearchRequest,
  errorTokens: number,
  nextCall: NextCall = nextToolCall,
): WebfetchError {
  const error = WebfetchError.from(thrown);
  const [site, ...others] = includeDomains;
  if (!site?.includes(".") || others.length > 0 || !NO_ENGINE.test(error.code)) return error;
  const offer = (words: string): string =>
    `The site can be asked without an engine: ${nextCall({ url: `https://${site}/`, offset: 0, query: words, maxPages: SITE_PAGES.usual })}`;
  const fits = (text: string): boolean => estimateTokens(text) < errorTokens * HINT_SHARE;
  const hint = [`${error.hint} ${offer(query)}`, offer(query)].find(fits) ?? offer("…");
  return WebfetchError.fromJSON({ ...error.toJSON(), hint });
}
