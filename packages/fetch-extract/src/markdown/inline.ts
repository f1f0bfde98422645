import type { Token } from "markdown-it";
import { cleanText } from "../document/clean-text.js";
import { shownTokens } from "./hidden-html.js";
import { attribute, knownTag } from "./html-tags.js";
import type { ParsedMarkdown } from "./parser.js";
import { rootedLink } from "./root-links.js";

export interface Inline {
  text: string;
  markdown: string;
  anchors: string[];
}

const HAS_MARKUP = /[\\`*_~[<&\n]/;
/** A label such as `**Note: **` is meant as bold, though the spaces inside stop it being so. */
const LOOSE_LABEL = /^\*\*(?: ?([^*\n]*[^*\s]) | ([^*\n]*[^*\s]))\*\*(?: (?=\S))?/;
const EMPHASIS: Record<string, string> = {
  b: "**",
  strong: "**",
  i: "*",
  em: "*",
  code: "`",
  tt: "`",
};

function absolute(target: string | null | undefined, base: string): string | undefined {
  if (!target || /^\s*(javascript|vbscript|data):/i.test(target)) return undefined;
  const href = URL.canParse(target, base) ? new URL(target, base).href : cleanText(target);
  return href.replace(
    /[()\s]/g,
    (character) => `%${character.charCodeAt(0).toString(16).padStart(2, "0")}`,
  );
}

/** The HTML tokens that are markup: comments, empty elements, and tags that pair up. */
function markupTags(tokens: Token[]): Set<Token> {
  const markup = new Set<Token>();
  const unclosed = new Map<string, Token[]>();
  for (const token of tokens.filter(({ type }) => type === "html_inline")) {
    const tag = knownTag(token.content);
    const closesItself = tag && (tag.isEmpty || token.content.endsWith("/>"));
    if (closesItself || token.content.startsWith("<!--")) markup.add(token);
    else if (tag) {
      const openers = unclosed.get(tag.name) ?? [];
      unclosed.set(tag.name, openers);
      if (!tag.closes) openers.push(token);
      else if (openers.length > 0) markup.add(token).add(openers.pop() ?? token);
    }
  }
  return markup;
}

class InlineWriter {
  readonly text: string[] = [];
  readonly markdown: string[] = [];
  readonly anchors: string[] = [];
  readonly #links: (string | undefined)[] = [];

  constructor(readonly base: string) {}

  write(tokens: Token[]): void {
    const markup = markupTags(tokens);
    for (const token of tokens) {
      if (markup.has(token)) this.#tag(token.content);
      else this.#token(token);
    }
  }

  #add(text: string, markdown = text): void {
    this.text.push(text);
    this.markdown.push(markdown);
  }

  #token(token: Token): void {
    const { type, content, markup } = token;
    if (type === "text" || type === "html_inline") this.#add(content);
    else if (type === "text_special") this.#special(token);
    else if (type === "softbreak") this.#add(" ", "\n");
    else if (type === "hardbreak") this.#add("\n");
    else if (type === "image") this.write(token.children ?? []);
    else if (type === "link_close") this.#closeLink();
    else if (type === "link_open") {
      this.#openLink(markup === "autolink" ? undefined : String(token.attrGet("href")));
    } else if (type === "code_inline") {
      const padding = /^`|`$/.test(content) ? " " : "";
      this.#add(content, markup + padding + content + padding + markup);
    } else this.#add("", markup);
  }

  /** An escape or entity. Some generators escape every full stop; only those that matter stay. */
  #special({ content, markup }: Token): void {
    const before = this.markdown.at(-1) ?? "\n";
    const startsLine =
      before === "\n" || (/^\d+$/.test(before) && (this.markdown.at(-2) ?? "\n") === "\n");
    const isInWord = content === "_" && /\w$/.test(before);
    const matters = startsLine || (/[\\`*_[\]<$]/.test(content) && !isInWord);
    const character = cleanText(content);
    this.#add(character, matters && character ? markup : character);
  }

  #openLink(target: string | undefined): void {
    const href = absolute(target && rootedLink(target, this.base), this.base);
    this.#links.push(href);
    if (href) this.#add("", "[");
  }

  #closeLink(): void {
    const href = this.#links.pop();
    if (!href) return;
    if (this.markdown.at(-1) === "[") this.markdown.pop();
    else this.#add("", `](${href})`);
  }

  #tag(source: string): void {
    const { name = "", closes } = knownTag(source) ?? {};
    const anchor = name && attribute(source, name === "a" ? "id|name" : "id");
    if (anchor) this.anchors.push(anchor);
    if (name === "a" && closes) this.#closeLink();
    else if (name === "a" && !source.endsWith("/>")) this.#openLink(attribute(source, "href"));
    else if (name === "img") this.#add(attribute(source, "alt") ?? "");
    else if (name === "sup" && !closes) this.#add("^");
    else if (/^(br|hr|p|li|div|tr)$/.test(name)) this.#add(closes ? "" : "\n");
    else this.#add("", EMPHASIS[name] ?? "");
  }
}

/** One block's inline source as plain text, and as Markdown whose links work from anywhere. */
export function readInline(source: string, parsed: ParsedMarkdown, base: string): Inline {
  if (!HAS_MARKUP.test(source)) return { text: source, markdown: source, anchors: [] };
  const writer = new InlineWriter(base);
  writer.write(shownTokens(parsed.inline(source.replace(LOOSE_LABEL, "**$1$2** "))));
  const { text, markdown, anchors } = writer;
  return { text: text.join("").trim(), markdown: markdown.join("").trim(), anchors };
}
