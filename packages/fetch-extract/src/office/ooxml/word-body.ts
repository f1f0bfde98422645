import type { Block } from "@webfetch/core";
import type { XmlElement } from "../../xml/parse-xml.js";
import { child, children, descendants, textOf, valueAt, wholeNumber } from "../../xml/query.js";
import { BlockList, footnote, footnoteMark, picture, type Role } from "../block-list.js";
import { documentTable, type RichCell } from "../document-table.js";
import { type Format, type Span, webAddress } from "../spans.js";
import type { Part } from "./embedded.js";
import { formulaText } from "./formula.js";
import { isOn } from "./properties.js";
import { symbolText } from "./symbol-fonts.js";
import { paragraphStyle, runFormat, type WordStyle } from "./word-styles.js";

/** What the parts of one document share. */
export interface WordDocument {
  style(id: string | undefined): WordStyle;
  number(style: WordStyle): Role;
  /** Footnotes, endnotes and comments, by the element and the id that refer to them. */
  notes: Map<string, Block[]>;
  footnoteCount: number;
}

/** A field, whose instruction is followed by the text that it shows. */
interface Field {
  instruction: string;
  isShown: boolean;
  href?: string;
}

/** Tracked deletions, the old form of something written twice, and guides to pronunciation. */
const NOT_TEXT = new Set(["del", "moveFrom", "Fallback", "rt", "pPr", "rPr", "sdtPr", "sectPr"]);
const CHARACTERS = new Map(
  Object.entries({ tab: "\t", ptab: "\t", br: "\n", cr: "\n", noBreakHyphen: "-" }),
);

const fieldLink = (instruction = ""): string | undefined =>
  webAddress(/^\s*HYPERLINK\s+"?([^"\s]+)/.exec(instruction)?.[1]);

/** Reads the paragraphs and tables of a body, a header or a note. */
export class WordBody {
  readonly #fields: Field[] = [];
  /** The text of a paragraph whose end was deleted, which runs on into the next. */
  #carried: Span[] = [];

  constructor(
    readonly document: WordDocument,
    readonly part: Part,
  ) {}

  blocksOf(parent: XmlElement | undefined): Block[] {
    return this.#listOf(parent).take();
  }

  read(element: XmlElement, list: BlockList): void {
    const { name, attributes } = element;
    if (name === "p") this.#paragraph(element, list);
    else if (name === "tbl") for (const block of this.#table(element)) list.add(block);
    else if (name === "altChunk")
      for (const block of this.part.takeEmbedded(attributes["r:id"])) list.add(block);
    else if (!NOT_TEXT.has(name)) for (const inner of children(element)) this.read(inner, list);
  }

  /** Ends a body, a cell or a note, so that nothing runs on out of it. */
  finish(list: BlockList): BlockList {
    list.paragraph(this.#carried.splice(0));
    return list;
  }

  #listOf(parent: XmlElement | undefined): BlockList {
    const outer = this.#carried.splice(0);
    const list = new BlockList(this.part.archive.spend);
    for (const element of children(parent)) this.read(element, list);
    this.finish(list);
    this.#carried = outer;
    return list;
  }

  #paragraph(element: XmlElement, list: BlockList): void {
    const properties = child(element, "pPr");
    const style = paragraphStyle(properties, this.document.style(valueAt(properties, "pStyle")));
    const spans = this.#carried;
    this.#carried = [];
    const after: Block[][] = [];
    // Emphasis that a whole style has is the look of a heading or a quotation, and says nothing more.
    const format =
      style.role.level || style.role.kind ? { hidden: style.format.hidden } : style.format;
    this.#inline(element, format, { spans, after, list });
    if (child(properties, "rPr", "del") || child(properties, "rPr", "moveFrom"))
      this.#carried = spans;
    else list.paragraph(spans, { ...this.document.number(style), ...style.role });
    list.addAfter(after.flat());
  }

  #inline(parent: XmlElement, format: Format, out: Output): void {
    for (const element of children(parent)) {
      const { name, attributes } = element;
      if (NOT_TEXT.has(name)) continue;
      if (name === "r") {
        const properties = child(element, "rPr");
        const styled = { ...format, ...this.document.style(valueAt(properties, "rStyle")).format };
        this.#inline(element, runFormat(properties, styled), out);
      } else if (name === "hyperlink" || name === "fldSimple") {
        const url =
          this.part.relationships.get(attributes["r:id"])?.url ?? fieldLink(attributes.instr);
        this.#inline(
          element,
          {
            ...format,
            href: url && attributes.anchor ? webAddress(`${url}#${attributes.anchor}`) : url,
          },
          out,
        );
      } else if (name.endsWith("Reference")) this.#note(element, format, out);
      else if (name === "bookmarkStart") out.list.anchor(attributes.name);
      else if (name === "txbxContent") out.after.push(this.blocksOf(element));
      else if (name === "docPr") out.after.push(picture(attributes.descr));
      else if (name === "chart" || name === "relIds")
        out.after.push(this.part.takeEmbedded(attributes["r:id"] ?? attributes["r:dm"]));
      else {
        const text = this.#text(element);
        const field = this.#fields.at(-1);
        if (text === undefined) this.#inline(element, format, out);
        else if ((text && (field?.isShown ?? true)) || name === "fldChar")
          out.spans.push({ ...format, href: format.href ?? field?.href, text });
      }
    }
  }

  /** What an element of a run shows; nothing for one that only holds others. */
  #text(element: XmlElement): string | undefined {
    const { name, attributes } = element;
    if (name === "t") return textOf(element).replace(/[\r\n]+/g, " ");
    if (name === "oMath") return formulaText(element);
    if (name === "sym")
      return symbolText(attributes.font, Number.parseInt(attributes.char ?? "", 16));
    if (name === "fldChar") return this.#fieldMark(element);
    const field = this.#fields.at(-1);
    if (name === "instrText" && field) field.instruction += textOf(element);
    return CHARACTERS.get(name);
  }

  /** Follows a field from its start to its end. A form's checkbox or choice is in its start. */
  #fieldMark(element: XmlElement): string {
    const type = element.attributes.fldCharType;
    const field = this.#fields.at(-1);
    if (type === "begin") this.#fields.push({ instruction: "", isShown: false });
    else if (type === "end") this.#fields.pop();
    else if (field) Object.assign(field, { isShown: true, href: fieldLink(field.instruction) });
    const [box, choices] = [
      child(element, "ffData", "checkBox"),
      child(element, "ffData", "ddList"),
    ];
    if (box) return isOn(child(box, "checked") ?? child(box, "default")) ? "[x] " : "[ ] ";
    return (
      children(choices, "listEntry")[wholeNumber(valueAt(choices, "result"))]?.attributes.val ?? ""
    );
  }

  #note({ name, attributes }: XmlElement, { hidden }: Format, { spans, after }: Output): void {
    const body = this.document.notes.get(`${name} ${attributes.id}`)?.splice(0);
    if (!body?.length || hidden) return;
    if (name === "commentReference") after.push(body);
    else {
      const number = ++this.document.footnoteCount;
      spans.push({ text: footnoteMark(number) });
      after.push([footnote(number, body)]);
    }
  }

  #table(table: XmlElement): Block[] {
    const cells: RichCell[] = [];
    const above = new Map<number, RichCell>();
    const lines = descendants(table, "tr").filter((line) => !child(line, "trPr", "del"));
    for (const [row, line] of lines.entries()) {
      let column = wholeNumber(valueAt(line, "trPr", "gridBefore"));
      for (const element of descendants(line, "tc")) {
        const properties = child(element, "tcPr");
        const width = wholeNumber(valueAt(properties, "gridSpan"), 1);
        const continues = (merge: string): boolean =>
          child(properties, merge) !== undefined && valueAt(properties, merge) !== "restart";
        const [upper, left] = [above.get(column), cells.at(-1)];
        if (upper && continues("vMerge")) upper.height = row - upper.row + 1;
        else if (left?.row === row && continues("hMerge")) left.width += width;
        else {
          const list = this.#listOf(element);
          const cell = { row, column, width, height: 1, isBold: list.isBold, blocks: list.take() };
          cells.push(cell);
          above.set(column, cell);
        }
        column += width;
      }
    }
    const headerRows = lines.findIndex((line) => !isOn(child(line, "trPr", "tblHeader")));
    return documentTable(cells, headerRows < 0 ? 1 : headerRows, this.part.archive.spend);
  }
}

/** Where the content of one paragraph goes. */
interface Output {
  spans: Span[];
  after: Block[][];
  list: BlockList;
}
