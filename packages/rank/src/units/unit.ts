import type { Block, Page } from "@webfetch/core";
import type { Match } from "../query/matcher.js";

/** The least that can be quoted: a sentence, a heading, a table's row or header, some lines of code. */
export interface Unit {
  kind: "sentence" | "label" | "row" | "header" | "code";
  text: string;
  source: Source;
  block: Block;
  /** Its place among the source's units. */
  index: number;
  /** Where `text` starts in the block's text, or a row's place in its table. */
  start: number;
  /** The headings and terms above it, outermost first. */
  labels: readonly Unit[];
  /** All the units of its block, or of its run of list items. */
  group: Group;
  match: Match;
  /** Set when the text is only the part that fitted. */
  clipped?: { before: boolean; after: boolean };
}

export interface Group {
  units: Unit[];
  /** A table's caption and column labels. */
  header?: Unit;
}

export interface Source {
  page: Page;
  /** Its place in the list handed to the ranker. */
  position: number;
  units: Unit[];
}

export const unitBefore = (unit: Unit): Unit | undefined => unit.source.units[unit.index - 1];
export const unitAfter = (unit: Unit): Unit | undefined => unit.source.units[unit.index + 1];
