import { WebfetchError } from "@webfetch/core";
import { isSameSite } from "./hop.js";
import { parseHostPattern } from "./host-pattern.js";

export type HostHeaders = Record<string, Record<string, string>>;

/** The operator's headers for `url`, which was reached by redirects through `earlier`. */
export type HeaderChoice = (url: URL, earlier?: readonly URL[]) => Record<string, string>;

export function createHeaderChoice(hostHeaders: HostHeaders): HeaderChoice {
  const rules = Object.entries(hostHeaders).map(([host, headers]) => {
    const matches = parseHostPattern(host);
    if (matches) return { matches, headers };
    // A misplaced secret may be the very thing that is wrong, so nothing is quoted.
    throw new WebfetchError("invalid_setting", "A key of WEBFETCH_HOST_HEADERS is not a host.", {
      hint: 'Write it as {"wiki.corp": {"Cookie": "name=value"}}.',
    });
  });
  return (url, earlier = []) => {
    const applying = rules.filter(({ matches }) => {
      const firstSentTo = earlier.find(matches) ?? url;
      return matches(url) && isSameSite(firstSentTo, url);
    });
    return Object.assign({}, ...applying.map(({ headers }) => headers));
  };
}
