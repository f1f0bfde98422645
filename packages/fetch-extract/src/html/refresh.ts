import { parseUrl } from "./blocks/links.js";
import { detach } from "./strings.js";
import type { ParsedHtml } from "./tree/parse-html.js";

const AT_ONCE = /^0+(?:\.\d*)? ?[;, ] ?(?:url ?= ?)?(.+)$/i;

/** Where a zero-second meta refresh leads, unless that is the page itself. */
export function refreshTarget({ refresh, baseHref }: ParsedHtml, url?: string): string | undefined {
  const written = AT_ONCE.exec(refresh?.replace(/\s+/g, " ").trim() ?? "")?.[1];
  const href = written?.replace(/^['"]|['"]$/g, "");
  if (!href) return undefined;
  const target = parseUrl(href, parseUrl(baseHref ?? "", url))?.href;
  const withoutFragment = (address?: string): string | undefined => address?.split("#")[0];
  if (url && withoutFragment(target) === withoutFragment(url)) return undefined;
  return target ?? (url ? undefined : detach(href));
}
