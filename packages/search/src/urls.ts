const TRACKING =
  /^(utm_\w+|[dfgy]clid|fbclid|gclsrc|[gw]braid|msclkid|twclid|ttclid|srsltid|igshid|mc_[ce]id|mkt_tok|_hs(enc|mi)|_ga|_gl|ref_src)(=|$)/i;

/** The same address without tracking parameters. The rest keeps its order and spelling. */
export function withoutTracking(address: string): string {
  const url = new URL(address);
  const fields = url.search.slice(1).split("&");
  const kept = fields.filter((field) => !TRACKING.test(field));
  if (kept.length < fields.length) url.search = kept.join("&");
  return url.href;
}

/** Equal for addresses that almost surely lead to the same page. Not itself an address. */
export function pageKey(address: string): string {
  const { protocol, host, pathname, searchParams, hash } = new URL(address);
  if (protocol === "file:") return address;
  searchParams.sort();
  const path = pathname.replace(/\/$/, "").replace(/%[0-9a-f]{2}/gi, (encoded) => {
    const character = String.fromCharCode(Number.parseInt(encoded.slice(1), 16));
    return /[\w.~(),:'!-]/.test(character) ? character : encoded.toUpperCase();
  });
  // In a single-page app, the fragment is the route.
  const route = /^#[!/]/.test(hash) ? hash : "";
  return `${host.replace(/^www\./, "")}${path}?${searchParams}${route}`;
}

/** On label boundaries: `docs.a.org` is within `a.org`, and `nota.org` is not. */
export function isWithin(host: string, domain: string): boolean {
  return host === domain || host.endsWith(`.${domain}`);
}
