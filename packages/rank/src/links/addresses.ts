import { unescape as percentDecode } from "node:querystring";

const INDEX_NAME =
  /(?:^|\/)(?:(?:book|keyword|doc|site|command|concept)?[-_]?(?:map|toc|list|index)|contents|table[-_]of[-_]contents|all[-_]?pages|special:allpages|quick[-_]?ref(?:erence)?|genindex(?:-all)?|ix01)(?:\.\w+)?$/i;
const INDEX_LABEL =
  /^(?:(?:the|complete|full|general|alphabetical|keyword|concept|global|main|master) )*(?:index|site ?map|(?:table of )?contents|docs|documentation|manual|reference|all (?:pages|docs|documents|topics|articles))$|^(?:alphabetical )?(?:list(?:ing)?|index) of (?:all )?\w+$/i;
const CHANGES = /change[-_]?(?:s|log)|release|whats[-_]?new|news|history|announce|rel[-_]?notes/i;
const LANGUAGE =
  /^(?:en|ar|bg|bn|ca|da|de|el|es|fa|fi|fr|he|hi|hu|id|it|ja|ko|nb|nl|no|pl|pt|ro|ru|sk|sv|th|tr|uk|vi|zh)(?:[-_][a-z]{2,4})?$/i;
const VERSION =
  /^(?:v?\d+(?:\.(?:\d+|x))+|v\d+|\d{1,2}|latest|stable|current|dev|devel|next|nightly|master|main)$/i;

/** A part of an address as words. */
export function spelledOut(path: string): string {
  return percentDecode(path)
    .replace(/\.[a-z]{2,5}$/, "")
    .replace(/[/_.?=&+-]+/g, " ");
}

/** Whether a link seems to lead to a list of the site's pages or terms. */
export function isSiteIndex(id: string, label: string): boolean {
  return INDEX_NAME.test(id) || INDEX_LABEL.test(label.trim());
}

/** What an address says of its page, whatever the query. */
export interface AddressTraits {
  depth: number;
  hasParameters: boolean;
  isChanges: boolean;
  isNumbered: boolean;
  isSource: boolean;
}

export function addressTraits(id: string): AddressTraits {
  const [path = "", parameters] = id.split("?");
  return {
    depth: Math.min(4, path.split("/").length - 1),
    hasParameters: parameters !== undefined,
    isChanges: CHANGES.test(path),
    isNumbered: /\d[._-]\d/.test(path),
    // Generators keep a page's source and highlighted code in such folders.
    isSource: /(?:^|\/)(?:_\w+|src)\/|\.(?:txt|pdf|xml|json)$/.test(path),
  };
}

/** The folders of an address that name a version or a language, and the address without them. */
export function editionOf(id: string): { page: string; languages: string[]; versions: string[] } {
  const parts = id.split("/");
  const isFolder = (at: number): boolean => at < parts.length - 1 || parts.length === 1;
  const languages = parts.filter((part, at) => isFolder(at) && LANGUAGE.test(part));
  const versions = parts.filter((part, at) => at < parts.length - 1 && VERSION.test(part));
  const page = parts.filter((part) => !languages.includes(part) && !versions.includes(part));
  return { page: page.join("/"), languages, versions };
}
