import type { Page } from "@webfetch/core";

export interface FrontMatter {
  metadata: Partial<Pick<Page, "title" | "author" | "date" | "language">>;
  /** Without its fences; empty if the document has none. */
  source: string;
  language: "yaml" | "toml";
  body: string;
}

/** A rule at the top of a document is front matter only if a key follows it. */
const FENCED =
  /^(---|\+\+\+)[ \t]*\n((?:#.*\n|\n){0,20}[\w-]+ *[:=][\s\S]*?)\n(?:\1|\.\.\.)[ \t]*(?:\n|$)/;

/** A top-level scalar. Nothing here needs the rest of YAML or TOML. */
function field(source: string, keys: string): string | undefined {
  const pattern = new RegExp(`^(?:${keys}) *[:=] *(?:[>|]-?\\n +)?(\\S.*)`, "im");
  const value = pattern
    .exec(source)?.[1]
    ?.trim()
    .replace(/^\[(.*)\]$/, "$1");
  return value?.replace(/^(["'])(.*)\1$/, "$2").replace(/\\"|''/g, (quote) => quote.slice(1));
}

export function splitFrontMatter(text: string): FrontMatter {
  const [whole = "", fence, source = ""] = FENCED.exec(text) ?? [];
  const fields = {
    title: field(source, "title"),
    author: field(source, "authors?"),
    date: field(source, "date|published|pubDate|publishDate")?.match(/^\d{4}-\d\d-\d\d/)?.[0],
    language: field(source, "lang|language"),
  };
  return {
    metadata: Object.fromEntries(Object.entries(fields).filter(([, value]) => value)),
    source,
    language: fence === "+++" ? "toml" : "yaml",
    body: text.slice(whole.length),
  };
}
