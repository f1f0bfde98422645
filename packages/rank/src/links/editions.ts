import type { LinkChoice } from "@webfetch/core";
import { editionOf } from "./addresses.js";

/** Folders that may as well be a chapter's number or a department. */
const AMBIGUOUS = /^(?:\d+|it|id|no|ca|main|dev)$/i;
/** What is left of the chance of a page that may be a copy, or a translation. */
const SHARE = { copy: 0.05, foreign: 0.3 };
const CURRENT = /^(?:latest|stable|current)$/i;

export interface Wanted {
  /** Of the first page. */
  language?: string;
  /** The query's words, which may name a version. */
  words: string[];
  /** Whether a page that was read links to this one, and not just a map. */
  isLinked(id: string): boolean;
}

const primary = (language: string): string => language.slice(0, 2).toLowerCase();

/**
 * From a site's root, every version and translation is in reach. Of those of one page, this keeps
 * the one that the query names, or else the plainest or newest.
 */
export function favourOneEdition(choices: LinkChoice[], wanted: Wanted): LinkChoice[] {
  const language = primary(wanted.language || "en");
  const editions = choices.map((choice) => {
    const { page, languages, versions } = editionOf(choice.id);
    const isForeign = languages.some((each) => primary(each) !== language);
    const merits = [
      !isForeign,
      versions.some(
        (each) => wanted.words.includes(each.replace(/^v/, "")) || wanted.words.includes(each),
      ),
      versions.length === 0,
      versions.some((each) => CURRENT.test(each)),
      wanted.isLinked(choice.id),
      versions.some((each) => /\d/.test(each)),
    ];
    return {
      choice,
      page,
      isForeign,
      isCertain: [...languages, ...versions].some((each) => !AMBIGUOUS.test(each)),
      order: `${merits.map(Number).join("")} ${versions.join(" ")}`,
    };
  });
  const favourites = new Map<string, { order: string; choice: LinkChoice; chance: number }>();
  for (const { page, order, choice } of editions) {
    const rival = favourites.get(page);
    const chance = Math.max(choice.chance, rival?.chance ?? 0);
    const wins = !rival || order.localeCompare(rival.order, "en", { numeric: true }) > 0;
    favourites.set(page, wins ? { order, choice, chance } : { ...rival, chance });
  }
  return editions.flatMap(({ choice, page, isForeign, isCertain }) => {
    const favourite = favourites.get(page);
    if (favourite?.choice !== choice) {
      return isCertain ? [] : { ...choice, chance: choice.chance * SHARE.copy };
    }
    return {
      ...choice,
      chance: favourite.chance * (isForeign && isCertain && wanted.language ? SHARE.foreign : 1),
    };
  });
}
