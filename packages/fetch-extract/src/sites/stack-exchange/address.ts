export interface StackExchangeAddress {
  /** The API's `site` parameter. */
  site: string;
  question?: number;
  answer?: number;
}

/** With their localized and meta sites, as in `ru.meta.stackoverflow.com`. */
const HOST =
  /^(?!(?:api|chat|data)\.)(?:(?:[\w-]+\.){1,2}stackexchange\.com|(?:[a-z]{2}\.)?(?:meta\.)?(?:(?:stackoverflow|superuser|serverfault|askubuntu|stackapps)\.com|mathoverflow\.net))$/;
/** The number after a slug is an answer's. In the short forms it is that of whoever shared the link. */
const QUESTION =
  /^\/(?:questions\/(\d{1,10})(?:\/[^/]*(?:\/(\d{1,10}))?)?|q\/(\d{1,10})(?:\/\d+)?)\/?$/;
const ANSWER = /^\/a\/(\d{1,10})(?:\/\d+)?\/?$/;
/** The API reads ids as 32-bit numbers, and one that is too large would fail its whole batch. */
const LARGEST_ID = 2 ** 31 - 1;

/** The API also takes a whole domain, which serves where the short name is irregular. */
function siteOf(host: string): string {
  const short = /^(?!meta\.)([\w-]+)\.stackexchange\.com$/.exec(host)?.[1];
  if (short) return short;
  return /^(?:\w+\.)?(?!stackexchange\.)\w+\.com$/.test(host) ? host.replace(/\.com$/, "") : host;
}

export function stackExchangeAddress(url: URL): StackExchangeAddress | undefined {
  const host = url.host.replace(/^www\./, "");
  if (!HOST.test(host)) return undefined;
  const [, long, afterSlug, short] = QUESTION.exec(url.pathname) ?? [];
  const [question, answer] = [long ?? short, afterSlug ?? ANSWER.exec(url.pathname)?.[1]].map(
    (id) => (Number(id) > 0 && Number(id) <= LARGEST_ID ? Number(id) : undefined),
  );
  return question || answer ? { site: siteOf(host), question, answer } : undefined;
}
