import type { SearchQuery } from "../search.js";
import type { QuerySyntax } from "./definition.js";

interface Room {
  characters: number;
  words: number;
}

/** The leading words that fit. */
function fitting(words: string[], room: Room): string[] {
  let length = -1;
  return words.filter((word, index) => {
    length += word.length + 1;
    return length <= room.characters && index < room.words;
  });
}

function siteOperators(query: SearchQuery, room: Room): string[] {
  const sites = (query.includeDomains ?? []).map((domain) => `site:${domain}`);
  const wanted = sites.length > 1 ? `(${sites.join(" OR ")})`.split(" ") : sites;
  const unwanted = (query.excludeDomains ?? []).map((domain) => `-site:${domain}`);
  // Naming only some of the wanted sites would hide the rest.
  const allFit = fitting(wanted, room).length === wanted.length;
  return fitting([...(allFit ? wanted : []), ...unwanted], room);
}

/** The text to send to an engine, and whether some of the question had to be left out. */
export function queryText(query: SearchQuery, syntax: QuerySyntax): { text: string; cut: boolean } {
  const { maxLength = Number.POSITIVE_INFINITY, maxWords = Number.POSITIVE_INFINITY } = syntax;
  const operators = syntax.siteOperators
    ? siteOperators(query, { characters: maxLength / 2, words: maxWords / 2 })
    : [];
  const room = {
    characters: operators.reduce((left, word) => left - word.length - 1, maxLength),
    words: maxWords - operators.length,
  };
  const words = (query.query.match(/\S+/g) ?? []).map((word) =>
    syntax.commandWord?.test(word) ? `'${word}'` : word,
  );
  const whole = words.join(" ");
  let kept = fitting(words, room).join(" ");
  // In a script without spaces, one "word" can be most of the question.
  if ((words[kept ? kept.split(" ").length : 0]?.length ?? 0) > room.characters / 2) {
    const start = words.slice(0, room.words).join(" ").slice(0, room.characters);
    kept = start.replace(/[\ud800-\udbff]$/, "");
  }
  return { text: [kept, ...operators].join(" "), cut: kept !== whole };
}
