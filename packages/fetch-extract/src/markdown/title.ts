import type { Block, Heading } from "@webfetch/core";

/** A README often opens with a logo and its sponsors, and has no heading that names it. */
const SPONSORS = /\b(?:sponsors|sponsored by|backers|supporters|supported by|special thanks)\b/i;
const STOCK_SECTION =
  /^\P{L}*(?:(?:table of )?contents|features|install(?:ation)?|usage|getting started|quick ?start|sponsor|licen[cs]e)\P{L}*$/iu;
const LOGO = /^(?:(.{1,60}?)[-_ ]logo|logo (?:of|for) (.{1,60}))$/i;
const PARAGRAPH_LENGTH = 80;

const isProse = (block: Block): boolean =>
  block.type === "paragraph" && block.text.length >= PARAGRAPH_LENGTH;

/** The heading that names a README, as opposed to one of its sections. */
function readmeHeading(blocks: readonly Block[], headings: Heading[]): Heading | undefined {
  const others = headings.filter(({ text }) => !SPONSORS.test(text));
  const heading = others.find(({ level }) => level === 1) ?? others[0];
  if (!heading || STOCK_SECTION.test(heading.text)) return undefined;
  const hasPeers = others.some((other) => other !== heading && other.level === heading.level);
  if (!hasPeers) return heading;
  const followsSponsors = heading !== headings[0] && heading.level > 1;
  return followsSponsors || blocks.slice(0, blocks.indexOf(heading)).some(isProse)
    ? undefined
    : heading;
}

function logoName([first]: readonly Block[]): string | undefined {
  const match = first?.type === "paragraph" ? LOGO.exec(first.text) : null;
  return match?.[1] ?? match?.[2];
}

/** `logoText` is the alt text of a picture that stands for the top heading. */
export function titleOf(blocks: readonly Block[], url: string, logoText?: string): string {
  const logo = logoText?.replace(/[-_ ]?logo$/i, "");
  if (logo) return logo;
  const headings = blocks.filter((block) => block.type === "heading");
  const top = headings.find(({ level }) => level === 1) ?? headings[0];
  // A page about sponsors opens with that heading.
  const isReadme =
    /\/readme[^/]*$/i.test(url) || (top !== blocks[0] && SPONSORS.test(top?.text ?? ""));
  return (isReadme ? readmeHeading(blocks, headings) : top)?.text ?? logoName(blocks) ?? "";
}
