import type { Block, Page } from "@webfetch/core";
import { blockText } from "@webfetch/core/page";
import { asBoilerplate, joinParts, paragraph } from "../document/join-parts.js";
import { calendarDate } from "../html/dates.js";
import { oneLine } from "../html/strings.js";
import type { XmlElement } from "../xml/parse-xml.js";
import { child, textOf } from "../xml/query.js";

export interface Content {
  blocks: Block[];
  /** As the document shows it. Its properties often keep a template's. */
  title?: string;
}

const STOCK_TITLE = /^(PowerPoint Presentation|Word Document|Presentation\d*|Slide 1|Untitled.*)$/i;

/** `properties` holds Dublin Core elements, as it does in Office files, OpenDocument and EPUB. */
export function officePage(
  url: string,
  { blocks, title }: Content,
  properties: XmlElement | undefined,
): Page {
  const field = (name: string): string => oneLine(textOf(child(properties, name)));
  const first = blocks.find(({ boilerplate }) => !boilerplate);
  const opening = first?.type === "heading" && first.level === 1 ? first.text : "";
  const author = field("initial-creator") || field("creator");
  const date = ["modified", "date", "created", "creation-date"]
    .map((name) => calendarDate(field(name)))
    .find(Boolean);
  const language = field("language");
  return {
    url,
    title: title || field("title").replace(STOCK_TITLE, "") || opening,
    ...(author && { author }),
    ...(date && { date }),
    ...(language && { language }),
    blocks: joinParts([blocks]),
  };
}

/** The text of page headers and footers, each once, and without those that are only a page number. */
export function marginBlocks(blocks: Block[]): Block[] {
  const texts = new Set(blocks.map((block) => oneLine(blockText(block))));
  return asBoilerplate([...texts].filter((text) => /\p{L}/u.test(text)).map(paragraph));
}
