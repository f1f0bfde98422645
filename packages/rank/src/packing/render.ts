import { escapePostLabels, fenced, itemMarker, postLabel } from "@webfetch/core/page";
import { stepOf, stepsBeside } from "../layout/steps.js";
import { isCode, type List, type Section, type Unit } from "../layout/types.js";
import { INTRODUCES } from "./companions.js";
import type { Headings } from "./headings.js";
import { withLinks } from "./links.js";
import { numberedCode } from "./numbered-code.js";

const GAP = "…";

const endOf = (unit: Unit): number => unit.start + unit.text.length;

function follows(previous: Unit | undefined, unit: Unit): boolean {
  return previous?.index === unit.index - 1 && !previous.clipped?.after && !unit.clipped?.before;
}

/** Splits units, in page order, wherever `apart` says two neighbours don't belong together. */
function runs(units: Unit[], apart: (previous: Unit, unit: Unit) => boolean): Unit[][] {
  const all: Unit[][] = [];
  units.forEach((unit, at) => {
    const previous = units[at - 1];
    if (!previous || apart(previous, unit)) all.push([]);
    all.at(-1)?.push(unit);
  });
  return all;
}

/** The block's own text from the first unit to the last, white space and all. */
function quote(run: Unit[]): string {
  const [first, last] = [run[0] as Unit, run.at(-1) as Unit];
  const { block, layout } = first.passage;
  if (block.type === "table") return run.map(({ text }) => text).join("\n");
  const text = block.text.slice(first.start, endOf(last));
  return isCode(block) ? text : escapePostLabels(withLinks(text, block, layout.page.url));
}

function renderBlock(units: Unit[], afterGap: boolean): string {
  const [first, last] = [units[0] as Unit, units.at(-1) as Unit];
  const { block, list } = first.passage;
  const unbroken = runs(units, (previous, unit) => !follows(previous, unit));
  const stretches = unbroken.map(quote);
  if (block.type === "raw" && block.language)
    return unbroken
      .map((run) => numberedCode(block, (run[0] as Unit).start, quote(run)))
      .join("\n");
  const lead = afterGap ? `${GAP}\n` : "";
  if (block.type === "table") {
    const rows = stretches.join(`\n${GAP}\n`) + (last.clipped?.after ? ` ${GAP}` : "");
    return list?.header
      ? `${lead}${list.header}\n${first.start > 0 ? `${GAP}\n` : ""}${rows}`
      : lead + rows;
  }
  const cutShort = endOf(last) < block.text.trimEnd().length;
  if (block.type === "code") {
    const code = stretches.map((text) => fenced({ text, language: block.language }));
    return lead + code.join(`\n${GAP}\n`) + (cutShort ? `\n${GAP}` : "");
  }
  const prose = stretches.join(` ${GAP} `) + (cutShort ? ` ${GAP}` : "");
  // What a post quotes is not its author's word.
  if (block.type === "quote" && block.post) return lead + prose.replace(/^/gm, "> ");
  const isItem = block.type === "item" && first.start === 0;
  return isItem
    ? lead + "  ".repeat(Math.min(3, block.depth)) + itemMarker(block) + prose
    : (afterGap ? `${GAP} ` : "") + prose;
}

const opensMidway = ({ clipped, passage, index }: Unit): boolean =>
  Boolean(clipped?.before) ||
  (passage.kind !== "row" && passage.layout.units[index - 1]?.passage.block === passage.block);

const more = (left: number, kind: List["kind"]): string[] =>
  left > 0 ? [`(${left} more ${left === 1 ? kind.slice(0, -1) : kind})`] : [];

function leftOut(list: List, units: Unit[]): string[] {
  const shown = new Set(
    units.flatMap(({ passage }) => (passage.list === list ? passage.entry : [])),
  );
  return more(list.entries.length - shown.size, list.kind);
}

/** Where steps are headings, the last of them that is shown counts the others. */
function stepsLeftOut({ passage }: Unit, all: Unit[]): string[] {
  const step = stepOf(passage);
  if (!step) return [];
  const steps = stepsBeside(step, passage.layout);
  const shown = all.filter((unit) => steps.has(stepOf(unit.passage) as Section));
  if (shown.at(-1)?.passage !== passage) return [];
  return more(steps.size - new Set(shown.map((unit) => stepOf(unit.passage))).size, "steps");
}

/** Whether a unit announces something that is not shown: what follows its colon, or the rest of its step. */
function breaksOff({ text, index, passage }: Unit, shown: Unit[]): boolean {
  const next = passage.layout.units[index + 1];
  if (!next || shown.some((unit) => unit.index === next.index)) return false;
  const isSameStep = passage.entry !== undefined && next.passage.entry === passage.entry;
  return passage.kind === "prose" && (isSameStep || INTRODUCES.test(text));
}

/** The lines of one section's units. */
function renderUnits(units: Unit[], isUnderHeading: boolean, shown: Unit[]): string[] {
  let previous: Unit | undefined;
  let gapMarked = false;
  return runs(units, (a, b) => a.passage.block !== b.passage.block).flatMap((ofBlock) => {
    const [first, last] = [ofBlock[0] as Unit, ofBlock.at(-1) as Unit];
    const { list } = first.passage;
    // A table is printed from its header, which stands before its first row.
    const opener = (list?.header && list.entries[0]?.units[0]) || first;
    const skips = previous
      ? !follows(previous, opener)
      : isUnderHeading && opener.passage.place > 0;
    let line = renderBlock(ofBlock, !gapMarked && (skips || opensMidway(first)));
    if (last === units.at(-1) && !line.endsWith(GAP) && breaksOff(last, shown)) line += ` ${GAP}`;
    previous = last;
    gapMarked = line.endsWith(GAP);
    const endsList = list && units.findLast(({ passage }) => passage.list === list) === last;
    return [line, ...(endsList ? leftOut(list, units) : [])];
  });
}

const apart = ({ passage: a }: Unit, { passage: b }: Unit): boolean =>
  a.section !== b.section || a.block.pageNumber !== b.block.pageNumber;

/** One page's chosen units as passages: in page order, a passage a section, gaps marked. */
export function renderPassages(chosen: Unit[], headings: Headings): string[] {
  const ordered = chosen.toSorted((a, b) => a.index - b.index);
  const all = runs(ordered, apart);
  return all.map((units, at) => {
    const { section, block } = (units[0] as Unit).passage;
    const last = all[at - 1]?.[0]?.passage.section;
    const follows = last && last !== section && (headings.of(last) !== "" || last.post);
    const heading =
      last === section ? "" : follows ? headings.after(section) : headings.of(section);
    const post =
      section.post && section.post.number !== last?.post?.number ? postLabel(section.post) : "";
    const page = block.pageNumber ? `[page ${block.pageNumber}]` : "";
    const lines = renderUnits(units, Boolean(heading || post || last), ordered);
    return [page, heading, post, ...lines, ...stepsLeftOut(units.at(-1) as Unit, ordered)]
      .filter(Boolean)
      .join("\n");
  });
}
