const MAX_URL_LENGTH = 2000;
const FOLLOWABLE = /^(?:https?|ftp|mailto|tel|file):/;

/** Addresses that the URL parser would leave as they are. It is slow enough to be worth avoiding. */
const PLAIN_ABSOLUTE = /^https?:\/\/[a-z\d.-]+\/[\w\-./?=&%#+~:,]*$/;
const PLAIN_FROM_ROOT = /^\/(?!\/)[\w\-./?=&%#+~:,]*$/;

export function parseUrl(href: string, base?: URL | string): URL | undefined {
  try {
    return new URL(href, base);
  } catch {
    return undefined;
  }
}

/** Makes the page's links absolute. */
export class Links {
  private readonly base: URL | undefined;
  private readonly origin: string | undefined;

  constructor(pageUrl: string | undefined, baseHref: string | undefined) {
    const page = pageUrl ? parseUrl(pageUrl) : undefined;
    const declared = baseHref ? parseUrl(baseHref, page) : undefined;
    this.base = declared && FOLLOWABLE.test(declared.href) ? declared : page;
    this.origin = this.base?.protocol.startsWith("http") ? this.base.origin : undefined;
  }

  /** Undefined for scripts, embedded data and whatever else can't be followed. */
  resolve(href: string): string | undefined {
    const url = href.length > MAX_URL_LENGTH ? undefined : this.absolute(href);
    return url !== undefined && url.length <= MAX_URL_LENGTH ? url : undefined;
  }

  /** The same, but only for a page of this site. */
  resolveWithinSite(href: string): string | undefined {
    const url = this.resolve(href);
    return url?.startsWith(`${this.origin}/`) ? url : undefined;
  }

  private absolute(href: string): string | undefined {
    if (!href.includes("/.")) {
      if (PLAIN_ABSOLUTE.test(href)) return href;
      if (this.origin && PLAIN_FROM_ROOT.test(href)) return this.origin + href;
    }
    // With no address for the page itself, a relative link is all there is to give.
    if (!this.base && !href.includes(":")) return encodeForMarkdown(href.trim());
    const url = parseUrl(href, this.base)?.href;
    return url && FOLLOWABLE.test(url) ? encodeForMarkdown(url) : undefined;
  }
}

function encodeForMarkdown(url: string): string {
  if (/^[^()\s]*(?:\([^()\s]*\)[^()\s]*)?$/.test(url)) return url;
  return url.replace(/\s/g, "%20").replaceAll("(", "%28").replaceAll(")", "%29");
}
