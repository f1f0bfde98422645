import type { Block, Page, Table } from "@webfetch/core";
import type { Token } from "markdown-it";
import { HeadingTrail } from "../document/heading-trail.js";
import { htmlBlocks } from "../html/read-html.js";
import { splitFrontMatter } from "./front-matter.js";
import { HiddenElements } from "./hidden-html.js";
import { type Inline, readInline } from "./inline.js";
import { type ParsedMarkdown, parseMarkdown } from "./parser.js";
import { withRootedLinks } from "./root-links.js";
import { titleOf } from "./title.js";

const EXPLICIT_ID = /\{#([\w.:-]+)\}$/;
const HAS_CONTENT = /^(?:inline|fence|code_block|table_open)$/;

function prose({ text, markdown }: Inline): { text: string; markdown?: string } {
  return markdown === text ? { text } : { text, markdown };
}

/** Turns the parser's flat stream of opening and closing tokens into blocks. */
class BlockWriter {
  readonly blocks: Block[] = [];
  /** The alt text of a picture that is all of the first `h1`. */
  logoText: string | undefined;
  readonly #trail = new HeadingTrail();
  readonly #slugCounts = new Map<string, number>();
  /** The next number of each open list; `undefined` for bullets. */
  readonly #lists: (number | undefined)[] = [];
  #anchors: string[] = [];
  #startsItem = false;
  #quoteDepth = 0;
  #table: Table | undefined;
  #linkedRows: string[][] = [];
  /** Blank lines cut one piece of HTML into several tokens. */
  #html = "";
  readonly #hidden: HiddenElements;

  constructor(
    readonly parsed: ParsedMarkdown,
    readonly url: string,
  ) {
    this.#hidden = new HiddenElements(parsed.tokens);
  }

  write(): void {
    let previous: Token | undefined;
    const { tokens } = this.parsed;
    for (const [at, token] of tokens.entries()) {
      if (token.type !== "html_block") this.#flushHtml(at);
      if (this.#hidden.startTags && HAS_CONTENT.test(token.type)) {
        if (token.type === "inline") this.#hidden.passLine(token.content, at + 1);
      } else if (token.type === "inline" && previous) this.#inline(token.content, previous);
      else this.#structure(token);
      previous = token;
    }
    this.#flushHtml(tokens.length);
  }

  #add(block: Block): void {
    if (this.#anchors.length > 0) block.anchors = [...this.#anchors, ...(block.anchors ?? [])];
    this.#anchors = [];
    this.blocks.push(block);
  }

  #structure(token: Token): void {
    const { type } = token;
    const { path } = this.#trail;
    if (type === "html_block") this.#html += token.content;
    else if (type === "fence" || type === "code_block") this.#code(token);
    else if (type === "bullet_list_open") this.#lists.push(undefined);
    else if (type === "ordered_list_open") this.#lists.push(Number(token.attrGet("start") ?? 1));
    else if (type.endsWith("_list_close")) this.#lists.pop();
    else if (type.startsWith("list_item")) this.#item(token.nesting > 0);
    else if (type.startsWith("blockquote")) this.#quoteDepth += token.nesting;
    else if (type === "table_open") this.#table = { type: "table", header: [], rows: [], path };
    else if (type === "tr_open") this.#openRow();
    else if (type === "table_close") this.#closeTable();
  }

  #item(opens: boolean): void {
    this.#startsItem = opens;
    const ordinal = this.#lists.at(-1);
    if (!opens && ordinal !== undefined) this.#lists[this.#lists.length - 1] = ordinal + 1;
  }

  #code({ content, info }: Token): void {
    const language = /^[\s{.]*([\w+#-]+)/.exec(info)?.[1];
    const text = content.replace(/\n$/, "");
    if (!text.trim()) return;
    this.#add({ type: "code", text, ...(language && { language }), path: this.#trail.path });
  }

  #openRow(): void {
    this.#table?.rows.push([]);
    this.#linkedRows.push([]);
  }

  #cell({ text, markdown }: Inline): void {
    const plain = text.replace(/\s+/g, " ");
    this.#table?.rows.at(-1)?.push(plain);
    this.#linkedRows.at(-1)?.push(markdown.includes("](") ? markdown.replace(/\s+/g, " ") : plain);
  }

  #closeTable(): void {
    if (!this.#table) return;
    const header = this.#table.rows.shift() ?? [];
    const linkedRows = this.#linkedRows.splice(0).slice(1);
    const hasLinks = linkedRows.some((row) => row.some((cell) => cell.includes("](")));
    this.#add({
      ...this.#table,
      header: header.some(Boolean) ? header : [],
      ...(hasLinks && { linkedRows }),
    });
    this.#table = undefined;
  }

  #inline(source: string, opener: Token): void {
    const isHeading = opener.type === "heading_open";
    const id = isHeading ? EXPLICIT_ID.exec(source) : null;
    if (id?.[1]) this.#anchors.push(id[1]);
    const inline = readInline(source.slice(0, id?.index).trimEnd(), this.parsed, this.url);
    for (const anchor of inline.anchors) this.#anchors.push(anchor);
    if (this.#table) this.#cell(inline);
    else if (!inline.text) return;
    else if (isHeading) this.#heading(Number(opener.tag.slice(1)), inline);
    else this.#paragraph(inline);
  }

  #heading(level: number, inline: Inline): void {
    const [text = "", markdown = ""] = [inline.text, inline.markdown].map((line) =>
      line.replaceAll("\n", " "),
    );
    this.#anchors.push(this.#slug(text));
    const path = this.#trail.enter(level, text);
    this.#add({ type: "heading", level, ...prose({ ...inline, text, markdown }), path });
  }

  /** The fragment that GitHub and most site generators give a heading. */
  #slug(text: string): string {
    const slug = text
      .toLowerCase()
      .replace(/[^\p{L}\p{M}\p{N} _-]/gu, "")
      .replaceAll(" ", "-");
    const earlier = this.#slugCounts.get(slug) ?? 0;
    this.#slugCounts.set(slug, earlier + 1);
    return earlier > 0 ? `${slug}-${earlier}` : slug;
  }

  #paragraph(inline: Inline): void {
    const common = { ...prose(inline), path: this.#trail.path };
    if (this.#startsItem) {
      const ordinal = this.#lists.at(-1);
      const depth = this.#lists.length - 1;
      this.#add({ type: "item", depth, ...(ordinal !== undefined && { ordinal }), ...common });
    } else this.#add({ type: this.#quoteDepth > 0 ? "quote" : "paragraph", ...common });
    this.#startsItem = false;
  }

  #flushHtml(next: number): void {
    if (!this.#html) return;
    const blocks = htmlBlocks(this.#hidden.startTags + withRootedLinks(this.#html, this.url), {
      url: this.url,
      isFragment: true,
    });
    this.#hidden.pass(this.#html, next);
    if (blocks.length === 0) {
      for (const [, anchor = ""] of this.#html.matchAll(/\s(?:id|name)=["']([^"']+)/g)) {
        this.#anchors.push(anchor);
      }
    }
    const [first] = blocks;
    const isLogo = first?.type === "paragraph" && first.image && /<h1[\s>]/i.test(this.#html);
    const isUntitled =
      this.#trail.path.length === 0 &&
      !blocks.some((block) => block.type === "heading" && block.level === 1);
    if (isLogo && isUntitled) this.logoText ??= first.text;
    for (const block of blocks) {
      const isHeading = block.type === "heading";
      block.path = isHeading ? this.#trail.enter(block.level, block.text) : this.#trail.path;
      this.#add(block);
    }
    this.#html = "";
  }
}

/** `text` must be clean: `\n` line ends and no control characters. */
export function readMarkdown(text: string, url: string): Page {
  const { metadata, source, language, body } = splitFrontMatter(text);
  const writer = new BlockWriter(parseMarkdown(body), url);
  writer.write();
  const { blocks } = writer;
  if (source) {
    // Its other fields, such as a description, can still answer a query.
    const aside = blocks.length > 0 && { boilerplate: true as const };
    blocks.unshift({ type: "code", text: source, language, path: [], ...aside });
  }
  return { url, title: titleOf(blocks, url, writer.logoText), ...metadata, blocks };
}
