import { type BodyStyle, type Chunk, isLarge, LEADS_TO_PAGE } from "./chunks.js";

const MAX_LENGTH = 160;
const SECTION_NUMBER = /^(?:\d{1,2}|[A-Z](?=\.))(?:\.\d{1,2})*\.? (?=\p{L})/u;

export const outlineKey = (title: string): string =>
  title
    .replace(SECTION_NUMBER, "")
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, "");

function isHeading(
  { kind, lines }: Chunk,
  body: BodyStyle,
  bookmarks: ReadonlySet<string>,
): boolean {
  const text = lines.map((line) => line.text).join(" ");
  const [first] = lines;
  if (kind !== "prose" || text.length > MAX_LENGTH || LEADS_TO_PAGE.test(text)) return false;
  if (!/\p{L}.*\p{L}/u.test(text)) return false;
  if (isLarge(first, body)) return true;
  // At the size of the text, a heading is in a font of its own, and numbered or bookmarked.
  const standsOut = lines.every(({ spans }) => spans.every(({ font }) => font !== body.font));
  if (!standsOut || first.isMonospace || first.size < body.size * 0.95 || /[.,;]$/.test(text))
    return false;
  return SECTION_NUMBER.test(text) || bookmarks.has(outlineKey(text));
}

/** A heading's rank, lower for the more important: by its size, then by the depth of its number. */
export function headingRank(
  chunk: Chunk,
  body: BodyStyle,
  bookmarks: ReadonlySet<string>,
): number | undefined {
  if (!isHeading(chunk, body, bookmarks)) return undefined;
  const [{ size, text }] = chunk.lines;
  const depth = SECTION_NUMBER.exec(text)?.[0].match(/\.\d/g)?.length ?? 0;
  return depth - Math.round(size * 2) * 10;
}
