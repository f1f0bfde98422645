import { isIPv6 } from "node:net";
import { bareHost, portOf } from "./addresses.js";

export type HostPattern = (url: URL) => boolean;

/**
 * Reads `name`, `name:port`, `*.name` or a pasted URL, in any letter case. Returns `undefined` for
 * anything else.
 */
export function parseHostPattern(entry: string): HostPattern | undefined {
  const text = entry.trim();
  const [, wildcard, authority = ""] =
    /^(?:https?:\/\/)?(\*?\.)?([^\s/*,]+)(?:\/(?!\d+$)\S*)?$/i.exec(text) ?? [];
  const spelled = `http://${isIPv6(authority) ? `[${authority}]` : authority}`;
  if (!URL.canParse(spelled)) return undefined;
  const name = bareHost(new URL(spelled));
  const port = /:(\d+)$/.exec(spelled)?.[1];
  return (url) => {
    const host = bareHost(url);
    const named = wildcard ? host.endsWith(`.${name}`) : host === name;
    return named && (port === undefined || Number(port) === portOf(url));
  };
}
