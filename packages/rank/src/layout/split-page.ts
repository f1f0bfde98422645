import type { Block, Page, Table } from "@webfetch/core";
import { tableRow } from "@webfetch/core/page";
import { type Span, sentences } from "@webfetch/core/text";
import { type Matcher, merge } from "../query/matcher.js";
import { markLists } from "./lists.js";
import { SectionTree } from "./sections.js";
import { isCode, type Layout, type List, type Passage, type Section } from "./types.js";

// In characters.
const LONGEST_UNIT = { prose: 420, code: 480 };
const LONGEST_PASSAGE = { prose: 720, code: 1200 };

/** Whole lines, cut at a blank one where possible. */
function codeSpans(text: string): Span[] {
  const spans: Span[] = [];
  for (let start = 0; start < text.length; ) {
    const reach = text.slice(start, start + LONGEST_UNIT.code);
    const blank = reach.lastIndexOf("\n\n");
    const line = blank > LONGEST_UNIT.code / 4 ? blank : reach.lastIndexOf("\n");
    const atEnd = start + reach.length === text.length;
    const end =
      start + (atEnd || line <= 0 ? reach.replace(/[\ud800-\udbff]$/, "").length || 1 : line);
    spans.push({ start, end });
    for (start = end; text[start] === "\n"; ) start++;
  }
  return spans;
}

/** Whether a heading or term has anything under it. One that has not is text like any other. */
function opensSection(blocks: Block[], at: number): boolean {
  const label = blocks[at] as Block;
  const depth = label.path.length;
  let next = at + 1;
  const sharesDefinition = (block?: Block): boolean =>
    block?.type === "term" && block.path.length === depth;
  while (label.type === "term" && next < at + 20 && sharesDefinition(blocks[next])) next++;
  const following = blocks[next];
  // A side box may come between a heading and its text.
  return (
    following !== undefined &&
    (following.path.length > depth || following.boilerplate !== label.boilerplate)
  );
}

function addPassage(
  layout: Layout,
  kind: Passage["kind"],
  block: Block,
  section: Section,
): Passage {
  const passage: Passage = {
    kind,
    block,
    layout,
    section,
    index: layout.passages.length,
    place: section.passages.length,
    units: [],
    length: 0,
    list: undefined,
    entry: undefined,
    match: undefined,
  };
  layout.passages.push(passage);
  section.passages.push(passage);
  return passage;
}

function addUnit(passage: Passage, text: string, start: number, matcher: Matcher): void {
  const { units } = passage.layout;
  const unit = { text, passage, index: units.length, start, match: matcher.text(text) };
  units.push(unit);
  passage.units.push(unit);
  passage.length += text.length;
  passage.match = merge(passage.match, unit.match);
}

function addTable(layout: Layout, table: Table, section: Section, matcher: Matcher): void {
  const { caption, header: labels, rows } = table;
  const header = [caption, labels.some(Boolean) && tableRow(labels)].filter(Boolean).join("\n");
  if (rows.length === 0 && header)
    addUnit(addPassage(layout, "row", table, section), header, 0, matcher);
  const list: List = { kind: "rows", entries: [], header, match: matcher.text(header) };
  for (const cells of rows) {
    const passage = addPassage(layout, "row", table, section);
    addUnit(passage, tableRow(cells), list.entries.length, matcher);
    passage.list = list;
    passage.entry = passage;
    list.entries.push(passage);
  }
}

function addText(
  layout: Layout,
  block: Exclude<Block, Table>,
  section: Section,
  matcher: Matcher,
): void {
  const { text } = block;
  const kind = isCode(block) ? "code" : "prose";
  const evenPart = text.length / Math.ceil(text.length / LONGEST_PASSAGE[kind]);
  const spans = kind === "code" ? codeSpans(text) : sentences(text, LONGEST_UNIT.prose);
  let passage: Passage | undefined;
  for (const { start, end } of spans) {
    if (!passage || passage.length + (end - start) / 2 > evenPart)
      passage = addPassage(layout, kind, block, section);
    addUnit(passage, text.slice(start, end), start, matcher);
  }
}

export function splitPage(page: Page, position: number, matcher: Matcher): Layout {
  const tree = new SectionTree(matcher);
  const layout: Layout = { page, position, sections: tree.all, passages: [], units: [] };
  const { blocks } = page;
  for (let at = 0; at < blocks.length; at++) {
    const block = blocks[at] as Block;
    const isLabel = block.type === "heading" || block.type === "term";
    if (isLabel && block.text.length <= LONGEST_UNIT.prose && opensSection(blocks, at))
      tree.open(block, blocks[at - 1]);
    else if (block.type === "table") addTable(layout, block, tree.of(block), matcher);
    else addText(layout, block, tree.of(block), matcher);
  }
  for (const section of layout.sections) markLists(section);
  return layout;
}
