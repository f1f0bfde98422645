const HOST = /^(?:[a-z0-9_-]+(?:\.[a-z0-9_-]+)*|\[[0-9a-f:]+\])$/;

/**
 * The host name in a domain as people and models type it: with capitals, as a URL, or after `*.`
 * or `site:`. Returns `undefined` if there is none.
 */
export function normalizeDomain(input: string): string | undefined {
  const bare = input.trim().replace(/^(?:site:)?(?:[a-z][a-z0-9+.-]*:\/\/)?(?:\*?\.)?/i, "");
  if (!/^[^/\\]/.test(bare) || !URL.canParse(`http://${bare}`)) return undefined;
  const host = new URL(`http://${bare}`).hostname.replace(/\.$/, "");
  return HOST.test(host) ? host : undefined;
}
