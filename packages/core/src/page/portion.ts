import type { Block, Page, Portion } from "./types.js";
import { blockText } from "./views.js";

/** What `Portion.characters` counts. */
export function mainLength(blocks: readonly Block[]): number {
  return blocks.reduce((sum, block) => sum + (block.boilerplate ? 0 : blockText(block).length), 0);
}

/** What `page` still lacks of `wanted`; nothing if it has it all. */
export function missingPortion(page: Page, wanted: Portion): Portion | undefined {
  const { partial, pageCount = 1 } = page;
  if (!partial) return undefined;
  const { characters = Number.POSITIVE_INFINITY } = wanted;
  const [first = 1, last = 1] = [wanted.first ?? 1, wanted.last ?? pageCount].map((number) =>
    Math.min(number, pageCount),
  );
  if (first < partial.first || first > partial.last + 1) return wanted;
  const held = mainLength(page.blocks.filter(({ pageNumber = 0 }) => pageNumber >= first));
  if (first <= partial.last && (partial.last >= last || held >= characters)) return undefined;
  return { first: partial.last + 1, last, characters: characters - held, resume: partial.resume };
}

/** A partly read document with the pages that directly follow. */
export function withLaterPages({ partial, ...page }: Page, later: Page): Page {
  const faults = [...(page.faults ?? []), ...(later.faults ?? [])];
  const read = later.partial && { ...later.partial, first: partial?.first ?? 1 };
  const isWhole = !read || (read.first === 1 && read.last === page.pageCount);
  return {
    ...page,
    blocks: [...page.blocks, ...later.blocks],
    ...(faults.length > 0 && { faults }),
    ...(!isWhole && { partial: read }),
  };
}

/** As in "page 4" or "pages 2-3", which `fetch_url` takes as a section. */
export const pageSpan = ({ first, last }: { first: number; last: number }): string =>
  first === last ? `page ${first}` : `pages ${first}-${last}`;

/** Says that time ran out after these pages. */
export const readInTime = (read: { first: number; last: number }, { pageCount }: Page): string =>
  `Only ${pageSpan(read)} of ${pageCount} ${read.first === read.last ? "was" : "were"} read in time`;

const MOST_RANGES = 6;

/** As in "page 4" or "pages 2-3, 7", given the numbers in order. */
export function pageList(numbers: readonly number[]): string {
  const starts = numbers.filter((number, at) => numbers[at - 1] !== number - 1);
  const ends = numbers.filter((number, at) => numbers[at + 1] !== number + 1);
  const ranges = starts.map((start, at) => (start === ends[at] ? start : `${start}-${ends[at]}`));
  const more = ranges.length > MOST_RANGES ? " and more" : "";
  return `${numbers.length > 1 ? "pages" : "page"} ${ranges.slice(0, MOST_RANGES).join(", ")}${more}`;
}
