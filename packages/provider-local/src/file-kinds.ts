import type { Format } from "@webfetch/core";

/** What a folder's index needs to know of a format. */
export type FileKind = Pick<Format, "name" | "extensions" | "maxBytes"> & {
  isBinary?: boolean;
  /** For an extension that other files have too, as `.xml` is not only a feed's. */
  isOwnFile?(start: Uint8Array): boolean;
};

/** For callers that name no formats. It stays as it is: `webfetch` hands in its table of formats. */
export const DEFAULT_KINDS: readonly FileKind[] = [
  { name: "HTML", extensions: ["html", "htm", "xhtml", "xhtm"] },
  { name: "Markdown", extensions: ["md", "mdx", "markdown"] },
  { name: "text", extensions: ["txt", "text", "rst", "adoc"] },
  { name: "PDF", extensions: ["pdf"], isBinary: true },
];

export function kindOf(path: string, kinds: readonly FileKind[]): FileKind | undefined {
  const extension = path.slice(path.lastIndexOf(".") + 1).toLowerCase();
  return kinds.find(({ extensions }) => extensions?.includes(extension));
}

/** As in "HTML, text or PDF". */
export function kindNames(kinds: readonly FileKind[]): string {
  const names = kinds.flatMap(({ name, extensions }) => (extensions?.length ? name : []));
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format(names);
}
