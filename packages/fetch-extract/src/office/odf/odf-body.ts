import type { Block } from "@webfetch/core";
import type { Spend } from "../../archive/size-budget.js";
import { asBoilerplate } from "../../document/join-parts.js";
import type { XmlElement } from "../../xml/parse-xml.js";
import { child, children, descendants, textOf, wholeNumber } from "../../xml/query.js";
import { BlockList, comment, footnote, footnoteMark, picture, type Role } from "../block-list.js";
import { documentTable } from "../document-table.js";
import { MAX_LIST_DEPTH } from "../list-numbers.js";
import { type Format, type Span, webAddress } from "../spans.js";
import { type OdfList, OdfLists } from "./odf-lists.js";
import { type OdfStyles, OUTLINE } from "./odf-styles.js";
import { OdfTable } from "./odf-table.js";

/** Deleted text, a slide's notes, the templates of indexes, and what only a screen shows. */
const NOT_TEXT =
  /^(tracked-changes|notes|forms|binary-data|number|ruby-text|annotation-end|hidden-text|script|.*-(source|decls))$/;
const INDEX = /^(table-of-content|(alphabetical|illustration|table|object|user)-index)$/;
const SLIDE_FURNITURE = /^(page-number|date-time|footer|header|page)$/;

/** Where the content of one paragraph goes. */
interface Output {
  spans: Span[];
  after: Block[][];
  list: BlockList;
}

/** Reads the text of an OpenDocument file, which is written alike in a text, a cell and a slide. */
export class OdfBody {
  readonly #lists: OdfLists;
  readonly #outline: OdfList = { style: OUTLINE, counts: [] };
  #footnoteCount = 0;

  /** `objects` holds the formulas and charts, by their folders' names in lower case. */
  constructor(
    readonly styles: OdfStyles,
    readonly objects: Map<string, Block[]>,
    readonly spend: Spend,
  ) {
    this.#lists = new OdfLists(styles);
  }

  listOf(elements: XmlElement[]): BlockList {
    const list = new BlockList(this.spend);
    for (const element of elements) this.read(element, list);
    return list;
  }

  blocksOf(parent: XmlElement | undefined): Block[] {
    return this.listOf(children(parent)).take();
  }

  read(element: XmlElement, list: BlockList, item: Role = {}): void {
    const { name, attributes } = element;
    const add = (blocks: Block[]): void => {
      for (const block of blocks) list.add(block);
    };
    if (
      NOT_TEXT.test(name) ||
      attributes.display === "none" ||
      SLIDE_FURNITURE.test(attributes.class ?? "")
    )
      return;
    if (name === "p" || name === "h") this.#paragraph(element, list, item);
    else if (name === "list") this.#list(element, list, this.#lists.open(element), 0);
    else if (name === "table") add(this.#table(element));
    else if (name === "annotation") add([this.#comment(element)]);
    else if (name === "object")
      add(
        this.objects
          .get(attributes.href?.replace(/^\.\/|\/$/g, "").toLowerCase() ?? "")
          ?.splice(0) ?? [],
      );
    else if (INDEX.test(name)) add(asBoilerplate(this.blocksOf(element)));
    else {
      if (child(element, "image"))
        add(picture(textOf(child(element, "desc")) || textOf(child(element, "title"))));
      for (const inner of children(element)) this.read(inner, list);
    }
  }

  #comment(annotation: XmlElement): Block {
    return comment(textOf(child(annotation, "creator")), this.blocksOf(annotation));
  }

  #list(element: XmlElement, out: BlockList, list: OdfList, level: number): void {
    const depth = Math.min(level, MAX_LIST_DEPTH);
    const style = element.attributes["style-name"] ?? list.style;
    for (const item of children(element)) {
      for (const [at, inner] of children(item)
        .filter(({ name }) => !/^(number|soft-page-break)$/.test(name))
        .entries()) {
        if (inner.name === "list") this.#list(inner, out, { ...list, style }, level + 1);
        else if (at > 0 || item.name !== "list-item") this.read(inner, out);
        else {
          const own = {
            ...list,
            style: style ?? this.styles.listOf(inner.attributes["style-name"]),
          };
          this.read(inner, out, {
            depth,
            label: this.#lists.label(own, depth, item.attributes["start-value"]),
          });
        }
      }
    }
  }

  #headingRole({ attributes }: XmlElement, item: Role): Role {
    const level = Math.min(wholeNumber(attributes["outline-level"], 1), MAX_LIST_DEPTH + 1);
    const isUnnumbered =
      attributes["is-list-header"] === "true" ||
      this.styles.listOf(attributes["style-name"]) === "";
    if (item.depth !== undefined || isUnnumbered) return { level, label: item.label };
    return { level, label: this.#lists.label(this.#outline, level - 1, attributes["start-value"]) };
  }

  #paragraph(element: XmlElement, list: BlockList, item: Role): void {
    const { role, format } = this.styles.get(element.attributes["style-name"]);
    const out: Output = { spans: [], after: [], list };
    // Emphasis that a whole style has is the look of a heading or a quotation, and says nothing more.
    this.#inline(element, role.level || role.kind ? { hidden: format.hidden } : format, out);
    list.paragraph(out.spans, {
      ...role,
      ...(element.name === "h" ? this.#headingRole(element, item) : item),
    });
    list.addAfter(out.after.flat());
  }

  #inline(parent: XmlElement, format: Format, out: Output): void {
    const write = (text: string): number => out.spans.push({ ...format, text });
    for (const node of parent.children) {
      if (typeof node === "string") write(node.replace(/[ \t\r\n]+/g, " "));
      else if (NOT_TEXT.test(node.name)) continue;
      else if (node.name === "s") {
        const count = wholeNumber(node.attributes.c, 1);
        this.spend(count);
        write(" ".repeat(count));
      } else if (node.name === "tab") write("\t");
      else if (node.name === "line-break") write("\n");
      else if (node.name.startsWith("bookmark") && node.attributes.name)
        out.list.anchor(node.name === "bookmark-end" ? "" : node.attributes.name);
      else if (node.name === "annotation") out.after.push([this.#comment(node)]);
      else if (node.name === "note") {
        const number = ++this.#footnoteCount;
        out.spans.push({ text: footnoteMark(number), hidden: format.hidden });
        if (!format.hidden)
          out.after.push([footnote(number, this.blocksOf(child(node, "note-body")))]);
      } else if (node.prefix === "draw" || node.name === "frame") this.#drawing(node, out);
      else {
        const href = node.name === "a" ? webAddress(node.attributes.href) : format.href;
        this.#inline(
          node,
          { ...format, ...this.styles.get(node.attributes["style-name"]).format, href },
          out,
        );
      }
    }
  }

  /** A formula stays in its sentence. Other frames follow the paragraph. */
  #drawing(element: XmlElement, { spans, after }: Output): void {
    const blocks = this.listOf([element]).take();
    const last = blocks.at(-1);
    if (child(element, "object") && last?.type === "paragraph" && last.text.startsWith("$"))
      spans.push({ text: last.text });
    else after.push(blocks);
  }

  #table(element: XmlElement): Block[] {
    const table = new OdfTable((cell) => {
      const list = this.listOf(children(cell));
      const blocks = list.take();
      return blocks.length > 0 ? { blocks, isBold: list.isBold } : undefined;
    }, this.spend);
    for (const line of descendants(element, "table-row")) table.addRow(line);
    const isFirstMarked = element.attributes["use-first-row-styles"] === "true";
    const headerRows = children(child(element, "table-header-rows"), "table-row").length;
    return documentTable(table.cells, headerRows || Number(isFirstMarked), this.spend);
  }
}
