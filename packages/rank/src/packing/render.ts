import { fenced, itemMarker } from "@webfetch/core/page";
import type { Unit } from "../units/unit.js";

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
  const [first, last] = [run[0], run.at(-1)];
  if (!first || !last || first.block.type === "table")
    return run.map(({ text }) => text).join("\n");
  return first.block.text.slice(first.start, endOf(last));
}

function rowsLeftOut(units: Unit[]): string {
  const left =
    (units[0]?.group.units.length ?? 0) - units.filter(({ kind }) => kind === "row").length;
  return left > 0 ? `\n(${left} more ${left === 1 ? "row" : "rows"})` : "";
}

function renderBlock(units: Unit[], first: Unit, afterGap: boolean): string {
  const { block } = first;
  const last = units.at(-1) ?? first;
  const stretches = runs(units, (previous, unit) => !follows(previous, unit)).map(quote);
  const lead = afterGap ? `${GAP}\n` : "";
  if (block.type === "table") {
    return (
      lead +
      stretches.join(`\n${GAP}\n`) +
      (last.clipped?.after ? ` ${GAP}` : "") +
      rowsLeftOut(units)
    );
  }
  const cutShort = endOf(last) < block.text.trimEnd().length;
  if (block.type === "code") {
    const code = stretches
      .map((text) => fenced({ text, language: block.language }))
      .join(`\n${GAP}\n`);
    return lead + code + (cutShort ? `\n${GAP}` : "");
  }
  const unfinished = cutShort && !/[.!?。！？।؟]\S{0,6}$/.test(last.text.slice(-7));
  const prose = stretches.join(` ${GAP} `) + (unfinished ? ` ${GAP}` : "");
  if (first.kind === "label") return `# ${prose}`;
  const marker = block.type === "item" && first.start === 0 ? itemMarker(block) : "";
  return (afterGap ? `${GAP} ` : "") + marker + prose;
}

/** Whether a unit opens in the middle of a sentence, as the part of a long one may. */
function opensMidway(unit: Unit): boolean {
  return (
    Boolean(unit.clipped?.before) ||
    (unit.start > 0 && (unit.kind === "code" || /^\p{Ll}/u.test(unit.text)))
  );
}

function opensPassage(previous: Unit, unit: Unit): boolean {
  if (unit.kind === "label") return previous.kind !== "label";
  return unit.block.pageNumber !== previous.block.pageNumber;
}

/**
 * The units in page order. Where one would seem to stand under the heading printed last but does
 * not, its own heading is put before it, even if that has been printed before.
 */
function underOwnLabels(chosen: Unit[]): Unit[] {
  let printed: Unit | undefined;
  return chosen
    .toSorted((a, b) => a.index - b.index)
    .flatMap((unit) => {
      const own = unit.kind === "label" ? unit : unit.labels.at(-1);
      const misleads = printed && own && own !== unit && own !== printed;
      if (misleads || own === unit) printed = own;
      return misleads ? [own, unit] : [unit];
    });
}

/** One source's chosen units as passages: in page order, a passage a section, gaps marked. */
export function renderPassages(chosen: Unit[]): string[] {
  let previous: Unit | undefined;
  let gapMarked = false;
  return runs(underOwnLabels(chosen), opensPassage).map((section) => {
    const lines = runs(section, (a, b) => a.block !== b.block).map((units) => {
      const first = units[0] as Unit;
      const afterGap =
        opensMidway(first) || (previous !== undefined && !gapMarked && !follows(previous, first));
      const line = renderBlock(units, first, afterGap);
      previous = units.at(-1);
      gapMarked = line.endsWith(GAP);
      return line;
    });
    const pageNumber = section[0]?.block.pageNumber;
    return (pageNumber ? `[page ${pageNumber}]\n` : "") + lines.join("\n");
  });
}
