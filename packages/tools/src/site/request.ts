import { type SiteRequest, WebfetchError } from "@webfetch/core";
import { oneLine, withoutLogins } from "@webfetch/core/text";
import { asBudget, asFlag, asPageCount, requiredText } from "../coerce.js";
import { DEFAULT_TOKENS, SITE_PAGES } from "../definitions.js";
import type { SiteOptions } from "../types.js";

/** Checks a question to a site, and fills in the defaults. Throws `invalid_argument`. */
export function siteRequest(
  url: unknown,
  query: unknown,
  options: { [K in keyof SiteOptions]?: unknown },
): SiteRequest {
  const address = requiredText("url", url, "Give an address such as https://example.org/docs/.");
  if (/^file:/i.test(address)) {
    throw new WebfetchError("invalid_argument", "Links are followed only on the web.", {
      hint: "To ask a folder, search it: name it in WEBFETCH_DIRS or with --dir.",
    });
  }
  const hint = "Links are chosen by the query: give one, or leave max_pages out.";
  return {
    url: address,
    query: withoutLogins(oneLine(requiredText("query", query, hint))),
    maxPages: asPageCount(options.maxPages, SITE_PAGES.usual),
    maxTokens: asBudget(options.maxTokens, DEFAULT_TOKENS.read),
    forceFresh: asFlag("force_fresh", options.forceFresh),
  };
}
