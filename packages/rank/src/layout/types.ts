import type { Block, Page, Post } from "@webfetch/core";
import type { Match } from "../query/matcher.js";

/** A page cut up for one query. Every `match` says which of the query's terms a part holds. */
export interface Layout {
  page: Page;
  /** Its place in the list handed to the ranker. */
  position: number;
  sections: Section[];
  passages: Passage[];
  units: Unit[];
}

export type Label = Extract<Block, { type: "heading" | "term" }>;

/** What stands directly under one heading, under the terms of one definition, or in one post. */
export interface Section {
  /** The heading, or the terms. None at the top of a page, or for a post. */
  labels: string[];
  isDefinition: boolean;
  parent?: Section;
  /** The label that has its anchors. */
  anchored?: Label;
  post?: Post;
  passages: Passage[];
  /** Of the labels. */
  match: Match;
}

/** A paragraph, list item, table row or block of code; of a long one, a part. */
export interface Passage {
  kind: "prose" | "row" | "code";
  block: Block;
  layout: Layout;
  section: Section;
  /** Its place in the page, and in its section. */
  index: number;
  place: number;
  units: Unit[];
  /** In characters. */
  length: number;
  list?: List;
  /** The row or item of `list` that it is, or that it belongs to. */
  entry?: Passage;
  match: Match;
}

/** A table or a list. */
export interface List {
  kind: "rows" | "steps" | "items";
  entries: Passage[];
  /** A table's caption and column labels. */
  header?: string;
  /** Of the header. */
  match: Match;
}

/** The least that can be quoted: a sentence, a row, some lines of code. */
export interface Unit {
  text: string;
  passage: Passage;
  /** Its place in the page. */
  index: number;
  /** Where `text` starts in the block's text, or a row's place in its table. */
  start: number;
  match: Match;
  /** Set when the text is only the part that fitted. */
  clipped?: { before: boolean; after: boolean };
}

/** The passage so many places on, if it is in the same section. */
export const neighbour = ({ section, place }: Passage, step: number): Passage | undefined =>
  section.passages[place + step];

/** A listing, or a whole file of source code. */
export const isCode = (block: Block): block is Extract<Block, { type: "code" | "raw" }> =>
  block.type === "code" || (block.type === "raw" && block.language !== undefined);

export const lastText = (passage: Passage | undefined): string => passage?.units.at(-1)?.text ?? "";

export function textOf({ block, units }: Passage): string {
  const [first, last] = [units[0] as Unit, units.at(-1) as Unit];
  if (block.type === "table" || first === last) return first.text;
  return block.text.slice(first.start, last.start + last.text.length);
}

/** A section and those above it, outermost first. */
export const lineage = (section: Section | undefined): Section[] =>
  section ? [...lineage(section.parent), section] : [];
