import type { Block, Page, Table } from "@webfetch/core";
import { tableRow } from "@webfetch/core/page";
import { type Span, sentences } from "@webfetch/core/text";
import type { Matcher } from "../query/matcher.js";
import { createLabelFinder } from "./label-finder.js";
import type { Group, Source, Unit } from "./unit.js";

type Piece = Pick<Unit, "kind" | "text" | "start">;

const LONGEST_SENTENCE = 420;
const LONGEST_CODE = 480;

/** Whole lines, cut at a blank one where possible. */
function codeSpans(text: string): Span[] {
  const spans: Span[] = [];
  for (let start = 0; start < text.length; ) {
    const reach = text.slice(start, start + LONGEST_CODE);
    const blank = reach.lastIndexOf("\n\n");
    const line = blank > LONGEST_CODE / 4 ? blank : reach.lastIndexOf("\n");
    const atEnd = start + reach.length === text.length;
    const end =
      start + (atEnd || line <= 0 ? reach.replace(/[\ud800-\udbff]$/, "").length || 1 : line);
    spans.push({ start, end });
    for (start = end; text[start] === "\n"; ) start++;
  }
  return spans;
}

function tablePieces({ caption, header, rows }: Table): Piece[] {
  const heading = [caption, header.some(Boolean) && tableRow(header)].filter(Boolean).join("\n");
  const body = rows.map((cells, start): Piece => ({ kind: "row", text: tableRow(cells), start }));
  return heading ? [{ kind: "header", text: heading, start: -1 }, ...body] : body;
}

function piecesOf(block: Block): Piece[] {
  if (block.type === "table") return tablePieces(block);
  const { text, type } = block;
  if ((type === "heading" || type === "term") && text.length <= LONGEST_SENTENCE) {
    return [{ kind: "label", text, start: 0 }];
  }
  const kind = type === "code" ? "code" : "sentence";
  const spans = type === "code" ? codeSpans(text) : sentences(text, LONGEST_SENTENCE);
  return spans.map(({ start, end }) => ({ kind, text: text.slice(start, end), start }));
}

export function splitPage(page: Page, position: number, matcher: Matcher): Source {
  const source: Source = { page, position, units: [] };
  const finder = createLabelFinder();
  let previous: Block | undefined;
  let labels: Unit[] = [];
  let group: Group = { units: [] };
  for (const block of page.blocks) {
    if (block.path !== previous?.path) {
      labels = block.path.flatMap((text) => finder.find(text) ?? []);
    }
    if (block.type !== "item" || previous?.type !== "item") group = { units: [] };
    for (const { kind, text, start } of piecesOf(block)) {
      const index = source.units.length;
      const unit: Unit = {
        kind,
        text,
        start,
        source,
        block,
        index,
        labels,
        group,
        match: matcher.text(text),
      };
      source.units.push(unit);
      if (kind === "header") group.header = unit;
      else group.units.push(unit);
      if (kind === "label") finder.add(unit);
    }
    previous = block;
  }
  return source;
}
