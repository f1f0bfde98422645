import { type Layout, type Passage, textOf } from "../layout/types.js";

/** Engines join their excerpts with these, and cut words at the ends. */
const BETWEEN_EXCERPTS = /\.{3}|…| · | — /;
const PROBE_LENGTH = 36;
/** Words that stand in more places than this point at none. */
const MOST_PLACES = 2;

/** The passages that the engine's snippets were taken from. */
export function snippetPassages(layouts: Layout[], snippets: readonly string[]): Set<Passage> {
  const found = layouts.flatMap(({ passages, position }) => {
    const excerpts = (snippets[position] ?? "")
      .split(BETWEEN_EXCERPTS, 6)
      .map((each) => each.trim());
    const probes = excerpts
      .filter(({ length }) => length >= PROBE_LENGTH * 0.7)
      .flatMap((each) => [each.slice(0, PROBE_LENGTH), each.slice(-PROBE_LENGTH)]);
    if (probes.length === 0) return [];
    const texts = passages.map((passage) => textOf(passage).replaceAll("\n", " "));
    return probes.flatMap((probe) => {
      const places = passages.filter((_, at) => texts[at]?.includes(probe));
      return places.length <= MOST_PLACES ? places : [];
    });
  });
  return new Set(found);
}
