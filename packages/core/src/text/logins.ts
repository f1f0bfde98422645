const IN_TEXT = /(https?:\/\/)[^\s/\\?#]*@/gi;
/**
 * In one address, a password may hold spaces, and the scheme may be missing or in quotes. The
 * lookaheads keep the time linear.
 */
const IN_ADDRESS =
  /^([\s<"'`]*)(?![\s<"'`])(?:(https?:[/\\\s]*)(?![/\\\s])|[^/\\?#:]*:)[^/\\?#]*@/i;

/** An address as it was typed, less its `user:password@`. */
export function withoutLogin(address: string): string {
  return address.replace(IN_ADDRESS, "$1$2");
}

/** Running text, such as a query, with no `user:password@` in its web addresses. */
export function withoutLogins(text: string): string {
  return text.replace(IN_TEXT, "$1");
}

/** `url` with the `user:password@` of `source`, if both are of one origin. */
export function withLoginOf(source: string, url: string): string {
  if (!URL.canParse(source)) return url;
  const [{ origin, username, password }, target] = [new URL(source), new URL(url)];
  return origin === target.origin ? Object.assign(target, { username, password }).href : url;
}
