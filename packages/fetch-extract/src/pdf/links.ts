import type { Links } from "../html/blocks/links.js";
import type { Phrase } from "./lines.js";
import { runsOf } from "./statistics.js";
import { hasRightToLeft, isRightToLeft, readingOrder } from "./text/direction.js";

const WORD_CHARACTER = /[\p{Ll}\p{Lu}\p{N}]/u;
const letters = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, "");

/** Where in `text` the letters of `label` stand, as near as can be to its `expected`th letter. */
function locate(text: string, label: string, expected: number): [number, number] | undefined {
  const places = [...text.matchAll(/[\p{L}\p{N}]/gu)].flatMap(({ 0: letter, index }) =>
    letter.length === 1 ? index : [index, index + 1],
  );
  const all = letters(text);
  const [found] = [all.indexOf(label, expected), all.lastIndexOf(label, expected)]
    .filter((at) => at >= 0)
    .sort((a, b) => Math.abs(a - expected) - Math.abs(b - expected));
  if (!label || found === undefined) return undefined;
  let [start, end] = [places[found] ?? 0, (places[found + label.length - 1] ?? 0) + 1];
  // A link's rectangle seldom fits its words exactly.
  while (WORD_CHARACTER.test(text.charAt(start - 1))) start--;
  while (WORD_CHARACTER.test(text.charAt(end))) end++;
  return [start, end];
}

/** An address as a text would spell it out. */
const spelling = (address: string): string =>
  address.replace(/^(mailto:|https?:\/\/)|\/$/g, "").toLowerCase();

/** The texts of some lines, with those joined between which a linked address is broken. */
export function mendAddresses(lines: readonly Phrase[]): string[] {
  const breaksAddress = (above: Phrase, line: Phrase): boolean => {
    const link = above.spans.at(-1)?.link;
    if (!link || link !== line.spans[0]?.link) return false;
    const head = above.text.slice(above.text.lastIndexOf(" ") + 1);
    const seam = (head.slice(-4) + line.text.slice(0, 2)).toLowerCase();
    return /[./:]/.test(head) && link.toLowerCase().includes(seam);
  };
  return runsOf(lines, breaksAddress).map((run) => run.map(({ text }) => text).join(""));
}

/** `text`, which was made of `phrases`, as Markdown with their links. */
export function withLinks(text: string, phrases: readonly Phrase[], links: Links): string {
  if (!phrases.some(({ spans }) => spans.some(({ link }) => link))) return text;
  const spans = phrases.flatMap((phrase) =>
    isRightToLeft(phrase.text) ? phrase.spans.toReversed() : phrase.spans,
  );
  let [written, done, passed] = ["", 0, 0];
  for (const run of runsOf(spans, (a, b) => a.link === b.link)) {
    const label = letters(
      run.map((span) => readingOrder(span.text, hasRightToLeft(span.text))).join(""),
    );
    const address = run[0].link && links.resolve(run[0].link);
    // An address that is written out needs no repeating.
    const isNew = address && !text.toLowerCase().includes(spelling(address));
    const place = isNew && locate(text, label, passed);
    passed += label.length;
    if (!address || !place || place[0] < done) continue;
    const shown = text.slice(...place).replace(/[[\]]/g, "\\$&");
    written += `${text.slice(done, place[0])}[${shown}](${address})`;
    done = place[1];
  }
  return written + text.slice(done);
}
