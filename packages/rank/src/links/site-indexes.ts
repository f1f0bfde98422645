import type { LinkChoice } from "@webfetch/core";

/** Pages that list a site's terms or pages, by address or label, and what reading one is worth. */
const KINDS: [worth: number, name: RegExp, label: RegExp][] = [
  [
    0.45,
    /(?:^|\/)(?:(?:book|keyword|concept|the)[-_]?index|genindex(?:-all)?|ix01)(?:\.\w+)?$/i,
    /^(?:\w\.? )?(?:(?:the|complete|full|general|alphabetical|keyword|concept|global|main|master|a-z) )*index$/i,
  ],
  [
    0.3,
    /(?:^|\/)(?:site[-_]?map|toc|doc[-_]?(?:list|index)|(?:table[-_]of[-_])?contents|(?:special:)?all[-_]?pages|quick[-_]?ref(?:erence)?)(?:\.\w+)?$/i,
    /^(?:site ?map|(?:(?:complete|full) )?(?:table of )?contents|(?:\w+ ){0,3}all (?:pages|docs|documents|topics|articles))$/i,
  ],
  [0.2, /^(?:docs?|documentation|manual)(?:\.\w+)?$/i, /^(?:docs|documentation|manual)$/i],
];
/** Each long list that is read leaves this much of the next one's worth. */
const LEFT = 0.4;

/** What it is worth to read a page only for its links: 0 unless it seems to be an index. */
export function indexWorth(id: string, text: string): number {
  return KINDS.find(([, name, label]) => name.test(id) || label.test(text.trim()))?.[0] ?? 0;
}

/**
 * The link to an index shares no word with the query, yet tells of every page at the price of one.
 * This lifts the indexes, the best one most.
 */
export function liftIndexes(
  choices: LinkChoice[],
  worthOf: (id: string) => number,
  listsRead: number,
): void {
  const indexes = choices
    .filter(({ id }) => worthOf(id) > 0)
    .sort((a, b) => worthOf(b.id) - worthOf(a.id) || b.chance - a.chance);
  for (const [place, choice] of indexes.entries()) {
    choice.chance = Math.max(choice.chance, worthOf(choice.id) * LEFT ** (listsRead + place));
  }
}
