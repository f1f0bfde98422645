import { unescape as percentDecode } from "node:querystring";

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

export const isChanges = (id: string): boolean => CHANGES.test(id);

/** What is left of the chance of an address that is often another view of some page. */
export function viewShare(id: string): number {
  // Generators keep a page's source and highlighted code in such folders.
  if (/(?:^|\/)(?:_sources|_modules)\/|\.rs\.html$|\.(?:json|xml)$/.test(id)) return 0.05;
  return id.includes("?") ? 0.5 : 1;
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
