import type { Block } from "@webfetch/core";
import { blockText } from "@webfetch/core/page";
import type { Spend } from "../archive/size-budget.js";
import { cleanText } from "../document/clean-text.js";
import { heading, linkedParagraph, paragraph } from "../document/join-parts.js";
import type { Cell } from "../grid/place-cells.js";
import { oneLine } from "../html/strings.js";
import { inlineText, plainText, type Span } from "./spans.js";

/** What a paragraph is, by its style and its place in a list. */
export interface Role {
  /** Of a heading. */
  level?: number;
  /** Of a list item. */
  depth?: number;
  /** Its number as shown, such as `3.`, `(b)` or `4.2`. */
  label?: string;
  kind?: "code" | "quote" | "contents" | "title";
}

/** A heading style on more text than this is only formatting. */
const MAX_HEADING_LENGTH = 400;
const MAX_LABEL_LENGTH = 60;
const KINDS: [Role["kind"], RegExp][] = [
  ["title", /^title$/i],
  ["contents", /^(toc|contents|index) ?(\d|heading)/i],
  ["code", /\bcode\b|preformatted|verbatim|^listing$/i],
  ["quote", /quot(e|ations?)$|^block text$/i],
];

/** What a paragraph style means, by the names that word processors keep in English. */
export function roleOfStyle(name = ""): Role {
  const level = /^heading ?([1-9])$/i.exec(name)?.[1];
  if (level) return { level: Number(level) };
  const kind = KINDS.find(([, pattern]) => pattern.test(name))?.[0];
  return kind ? { kind, ...(kind === "title" && { level: 1 }) } : {};
}

/** Blocks as one line, for a table's cell or a note. */
export function flatten(blocks: Block[], withLinks = false): string {
  let [line, previous] = ["", ""];
  for (const block of blocks) {
    const markdown = withLinks && "markdown" in block ? (block.markdown ?? "") : "";
    const text = markdown.includes("](") ? markdown.replaceAll("**", "") : blockText(block);
    const number = block.type === "item" && block.ordinal !== undefined ? `${block.ordinal}. ` : "";
    // Two figures with only a space between would read as one.
    const isApart = block.type === "item" || (/\d$/.test(previous) && /^\d/.test(text));
    const gap = isApart && line ? "; " : " ";
    previous = text.slice(-1);
    line +=
      gap +
      number +
      (block.type === "table" ? text.replaceAll("\t", ", ").replaceAll("\n", "; ") : text);
  }
  return oneLine(line).replace(/([.,;:]); /g, "$1 ");
}

/** The same, and again with its links if it has any. */
export function cellContent(blocks: Block[]): Pick<Cell, "text" | "linked"> {
  const [text, linked] = [flatten(blocks), flatten(blocks, true)];
  return text === linked ? { text } : { text, linked };
}

/** Gathers the blocks of a body, a cell, a note or a slide. */
export class BlockList {
  readonly #blocks: Block[] = [];
  /** Footnotes and figures, which follow the paragraph or the list that they are in. */
  #waiting: Block[] = [];
  #anchors: string[] = [];
  /** The first paragraph in the title style. */
  title = "";
  /** Whether every word so far is bold, as in a header cell. */
  isBold = true;

  constructor(readonly spend: Spend) {}

  anchor(name: string | undefined): void {
    if (name && !name.startsWith("_")) this.#anchors.push(oneLine(name));
  }

  add(block: Block): void {
    if (this.#anchors.length > 0) block.anchors = this.#anchors;
    this.#anchors = [];
    if (block.type !== "item") this.#flush();
    this.#blocks.push(block);
  }

  /** Adds blocks after the latest paragraph, or after the list that it is in. */
  addAfter(blocks: Block[]): void {
    for (const block of blocks) this.#waiting.push(block);
  }

  paragraph(all: Span[], role: Role = {}): void {
    const spans = all.filter(({ hidden }) => !hidden);
    const words = spans.filter(({ text }) => /\S/.test(text));
    const label = oneLine(role.label ?? "").slice(0, MAX_LABEL_LENGTH);
    this.spend(words.reduce((sum, { href = "" }) => sum + href.length, label.length));
    this.isBold &&= words.every(({ bold }) => bold);
    const isPlain = role.level === undefined && role.depth === undefined;
    const isCode =
      role.kind === "code" || (words.length > 0 && words.every(({ code, href }) => code && !href));
    if (isPlain && isCode) this.#code(cleanText(plainText(spans)).replaceAll("\u00a0", " "));
    else if (words.length > 0) this.#prose(spans, { ...role, label });
  }

  take(): Block[] {
    this.#flush();
    for (const block of this.#blocks) if (block.type === "code") block.text = block.text.trimEnd();
    return this.#blocks.splice(0);
  }

  #flush(): void {
    for (const block of this.#waiting) this.#blocks.push(block);
    this.#waiting = [];
  }

  /** Each line of a listing is a paragraph of its own. */
  #code(text: string): void {
    const last = this.#blocks.at(-1);
    if (last?.type === "code") last.text += `\n${text}`;
    else if (text.trim()) this.add({ type: "code", text, path: [] });
  }

  #prose(spans: Span[], { level, depth, label = "", kind }: Role): void {
    const isHeading =
      level !== undefined && kind !== "contents" && plainText(spans).length <= MAX_HEADING_LENGTH;
    const ordinal =
      !isHeading && depth !== undefined && /^\d{1,9}[.)]?$/.test(label)
        ? Number.parseInt(label, 10)
        : undefined;
    const inline = inlineText(
      label && ordinal === undefined ? [{ text: `${label} ` }, ...spans] : spans,
    );
    if (!inline.text) return;
    const common = {
      ...inline,
      path: [],
      ...(kind === "contents" && { boilerplate: true as const }),
    };
    const last = this.#blocks.at(-1);
    // A title is often typed as a paragraph a line.
    if (
      kind === "title" &&
      last?.type === "heading" &&
      last.text === this.title &&
      this.title.length < MAX_HEADING_LENGTH
    ) {
      this.title = `${this.title} ${oneLine(inline.text)}`;
      last.text = this.title;
      return;
    }
    if (kind === "title") this.title ||= oneLine(inline.text);
    if (isHeading) this.add(heading(level, oneLine(inline.text)));
    else if (depth === undefined)
      this.add({ type: kind === "quote" ? "quote" : "paragraph", ...common });
    else this.add({ type: "item", depth, ...(ordinal !== undefined && { ordinal }), ...common });
  }
}

export const footnoteMark = (number: number): string => `[^${number}]`;

export const footnote = (number: number, body: Block[]): Block =>
  linkedParagraph(
    `${footnoteMark(number)}: ${flatten(body)}`,
    `${footnoteMark(number)}: ${flatten(body, true)}`,
  );

/** A reviewer's remark is not the document's own text. */
export function comment(author: string | undefined, body: Block[]): Block {
  const by = author?.trim() ? ` by ${oneLine(author)}` : "";
  return { ...paragraph(`Comment${by}: ${flatten(body)}`), boilerplate: true };
}

export function picture(description: string | undefined): Block[] {
  const text = oneLine(description ?? "");
  // Editors fill the description with the file's name.
  if (!text || /\.(png|jpe?g|gif|[ew]mf|svg|tiff?|bmp)$/i.test(text)) return [];
  return [{ type: "paragraph", image: true, text, markdown: `[picture: ${text}]`, path: [] }];
}
