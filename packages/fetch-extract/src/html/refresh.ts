import { frameUrl, isFrame } from "./blocks/frames.js";
import { Links, parseUrl } from "./blocks/links.js";
import type { HtmlDocument } from "./document.js";
import { detach } from "./strings.js";

const MAX_FRAMESET_BLOCKS = 20;
const AT_ONCE = /^0+(?:\.\d*)? ?[;, ] ?(?:url ?= ?)?(.+)$/i;

/** The address of a frameset's one frame, or of an `iframe` that is all there is. */
function loneFrameUrl({ drafts, parsed }: HtmlDocument, url?: string): string | undefined {
  const [frame, ...others] = drafts.length > MAX_FRAMESET_BLOCKS ? [] : drafts.filter(isFrame);
  if (!frame || others.length > 0) return undefined;
  const isWholePage = frame.element.name === "frame" || drafts.length === 1;
  return isWholePage ? frameUrl(frame.element, new Links(url, parsed.baseHref)) : undefined;
}

/** Where a zero-second meta refresh or a lone frame leads, unless that is the page itself. */
export function refreshTarget(
  document: HtmlDocument,
  url: string | undefined,
  isWall: boolean,
): string | undefined {
  const { refresh, baseHref } = document.parsed;
  const written = AT_ONCE.exec(refresh?.replace(/\s+/g, " ").trim() ?? "")?.[1];
  const href =
    written?.replace(/^['"]|['"]$/g, "") ?? (isWall ? undefined : loneFrameUrl(document, url));
  if (!href) return undefined;
  const target = parseUrl(href, parseUrl(baseHref ?? "", url))?.href;
  const withoutFragment = (address?: string): string | undefined => address?.split("#")[0];
  if (url && withoutFragment(target) === withoutFragment(url)) return undefined;
  return target ?? (url ? undefined : detach(href));
}
