import type { Links } from "../html/blocks/links.js";
import type { Phrase } from "./lines.js";
import { runsOf } from "./statistics.js";
import { hasRightToLeft, isRightToLeft, readingOrder } from "./text/direction.js";

const WORD_CHARACTER = /[\p{Ll}\p{Lu}\p{N}]/u;
const LONGEST_ADDRESS = 500;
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

/** Finds an address where the text spells it out, though a line's end may have broken it. */
function spelling(address: string): RegExp {
  const bare = address.replace(/^(mailto:|https?:\/\/)|\/$/g, "").slice(0, LONGEST_ADDRESS);
  return new RegExp([...bare].map((char) => char.replace(/[^\w-]/, "\\$&")).join(" ?"), "gi");
}

const addressesIn = (phrases: readonly Phrase[]): string[] => [
  ...new Set(phrases.flatMap(({ spans }) => spans.flatMap(({ link }) => link ?? []))),
];

/** `text`, which was made of `phrases`, with the addresses that they link to in one piece. */
export function mendAddresses(text: string, phrases: readonly Phrase[]): string {
  if (phrases.length === 1) return text;
  return addressesIn(phrases)
    .filter((address) => /\.\w/.test(address))
    .reduce(
      (sofar, address) => sofar.replace(spelling(address), (it) => it.replaceAll(" ", "")),
      text,
    );
}

/** `text`, which was made of `phrases`, as Markdown with their links. */
export function withLinks(text: string, phrases: readonly Phrase[], links: Links): string {
  if (addressesIn(phrases).length === 0) return text;
  const spans = phrases.flatMap((phrase) =>
    isRightToLeft(phrase.text) ? phrase.spans.toReversed() : phrase.spans,
  );
  let [written, done, passed] = ["", 0, 0];
  for (const run of runsOf(spans, (a, b) => a.link === b.link)) {
    const label = letters(
      run.map((span) => readingOrder(span.text, hasRightToLeft(span.text))).join(""),
    );
    const address = run[0].link && links.resolve(run[0].link);
    const place = address && locate(text, label, passed);
    passed += label.length;
    if (!address || !place || place[0] < done) continue;
    // An address that is written out needs no repeating.
    const shown = text.slice(...place).replace(/[[\]]/g, "\\$&");
    if (spelling(address).test(text)) continue;
    written += `${text.slice(done, place[0])}[${shown}](${address})`;
    done = place[1];
  }
  return written + text.slice(done);
}
