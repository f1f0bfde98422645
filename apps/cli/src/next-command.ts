import type { HandlerOptions } from "webfetch";
import type { CommonFlags } from "./session.js";

function quoted(word: string): string {
  if (/^[\w@%+=:,./-]+$/.test(word)) return word;
  return process.platform === "win32"
    ? `"${word.replaceAll('"', '""')}"`
    : `'${word.replaceAll("'", "'\\''")}'`;
}

/** The next command keeps the flags that decide what can be read, and how much at a time. */
export function nextCommand({
  config,
  dir = [],
  offline,
  maxTokens,
}: CommonFlags & { maxTokens?: number }): HandlerOptions["nextCall"] {
  const flag = (name: string, value?: string | number): string[] =>
    value ? [name, quoted(String(value))] : [];
  return ({ url, section, offset, query, maxPages, image }) =>
    [
      `webfetch read ${quoted(url)}`,
      ...flag("--config", config),
      ...dir.flatMap((folder) => flag("--dir", folder)),
      ...(offline ? ["--offline"] : []),
      ...flag("-n", maxTokens),
      ...flag("--section", section),
      ...flag("--query", query),
      ...flag("--max-pages", maxPages),
      ...(offset > 0 ? [`--offset=${offset}`] : []),
      ...flag("--image", image ? "page.png" : undefined),
    ].join(" ");
}
