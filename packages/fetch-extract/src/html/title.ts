import type { Heading } from "@webfetch/core";
import type { Draft } from "./blocks/draft.js";

const SEPARATOR = / (?:[-|–—·•»/]|::) /;

export interface DeclaredTitles {
  /** From meta tags, JSON-LD and `<title>`, the most trusted first. */
  titles: string[];
  titleTag: string;
  siteName: string;
}

const fold = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();

/** The declared title, without the site's name where a heading or a meta tag shows which part that is. */
function ownPartOf(title: string, siteName: string, headings: string[]): string {
  const opensTitle = (heading: string): boolean =>
    heading !== siteName &&
    title.startsWith(heading) &&
    title.slice(heading.length).search(SEPARATOR) === 0;
  const ownPart = title.slice(0, -siteName.length - 3);
  const endsWithSite =
    siteName &&
    title.endsWith(siteName) &&
    SEPARATOR.test(title.slice(ownPart.length, -siteName.length));
  return endsWithSite && ownPart ? ownPart : (headings.find(opensTitle) ?? title);
}

/**
 * Whether `<title>` and the content's heading agree against a meta tag. Sites put their own name or
 * a description there. A heading that is only the site's name is the shorter part of `<title>`.
 */
function overrules(heading: string, declared: string, titleTag: string): boolean {
  const [own, other, whole] = [fold(heading), fold(declared), fold(titleTag)];
  if (!own || ` ${other} `.includes(` ${own} `)) return false;
  if (whole === own) return true;
  // A colon parts a site from its page, but also a title from its subtitle.
  const parted = whole.startsWith(`${other} `) ? titleTag.replace(": ", " - ") : titleTag;
  const parts = parted.split(SEPARATOR).map(fold);
  const opensTitle = whole.startsWith(`${own} `) && parts.length > 1;
  if (!opensTitle && !parts.includes(own)) return false;
  return own.length > other.length || (opensTitle && !whole.includes(other));
}

export function chooseTitle(
  { titles, titleTag, siteName }: DeclaredTitles,
  drafts: readonly Draft[],
): string {
  const found: Heading[] = [];
  for (const { block } of drafts)
    if (block.type === "heading" && block.level === 1) found.push(block);
  const headings = found.map(({ text }) => text);
  const declared = titles.filter(Boolean);
  const title = declared.find((candidate) => candidate !== siteName) ?? declared[0];
  if (!title) return headings[0] ?? "";
  const chosen = ownPartOf(title, siteName, headings);
  const inContent = found.filter(({ boilerplate, text }) => !boilerplate && text !== siteName);
  if (inContent.some(({ text }) => fold(text) === fold(chosen))) return chosen;
  const heading = inContent[0]?.text;
  return heading && overrules(heading, chosen, titleTag) ? heading : chosen;
}
