import type { Token } from "markdown-it";
import { Visibility } from "../html/blocks/visibility.js";
import { type Element, walk } from "../html/tree/element.js";
import { CLEAR_COLOR, ZERO_FONT } from "../html/tree/hints.js";
import { parseHtml } from "../html/tree/parse-html.js";

const MAY_HIDE = /\s(?:hidden|aria-hidden|style|class)\b/i;
const END_TAG = /<\/([a-z][\w-]*)\s*>/gi;
const MAX_OPEN = 32;

const endTagsOf = (html: string): RegExpExecArray[] => [...html.matchAll(END_TAG)];

/** A tag with a mark inside its element, or any other token as just the mark. */
function marked({ type, content }: Token, mark: string, ended: Set<string>): string {
  const [, slash, name = "", rest] = /^<(\/?)([a-z][\w-]*)([\s\S]*)/i.exec(content) ?? [];
  if (type !== "html_inline" || !name) return mark;
  if (slash) return mark + content;
  if (name.toLowerCase() === "img") return `<span${rest?.replace(/\/>$/, ">")}${mark}</span>`;
  // A tag that is never closed is prose about HTML.
  return ended.has(name.toLowerCase()) && MAY_HIDE.test(content.slice(name.length))
    ? content + mark
    : mark + (ended.has(name.toLowerCase()) ? content : "");
}

/** One block's inline tokens, without those that its HTML hides. */
export function shownTokens(tokens: Token[]): Token[] {
  const tags = tokens.filter(({ type }) => type === "html_inline").map(({ content }) => content);
  if (!tags.some((tag) => MAY_HIDE.test(tag))) return tokens;
  const ended = new Set(endTagsOf(tags.join("")).map(([, name = ""]) => name.toLowerCase()));
  const parsed = parseHtml(tokens.map((token, at) => marked(token, `${at} `, ended)).join(""));
  const visibility = new Visibility(parsed, { isFragment: true });
  const shown = new Set<string>();
  walk(parsed.root, {
    enter: (element) => visibility.shows(element),
    text: (text) => {
      for (const mark of text.split(" ")) shown.add(mark);
    },
  });
  return tokens.filter((_, at) => shown.has(String(at)));
}

function hidingAttribute(element: Element, visibility: Visibility): string {
  if (!visibility.shows(element)) return " hidden";
  if (element.hints & ZERO_FONT) return ' style="font-size:0"';
  return element.hints & CLEAR_COLOR ? ' style="color:transparent"' : "";
}

/** Follows a hidden element from one piece of HTML to the next, over the Markdown between them. */
export class HiddenElements {
  /** Start tags that put the next piece inside the hidden element, or nothing. */
  startTags = "";
  /** For each name, the last token that closes such an element. */
  readonly #lastEnds = new Map<string, number>();

  constructor(private readonly tokens: Token[]) {}

  /** Takes in the HTML that comes before the token at `next`. */
  pass(html: string, next: number): void {
    if (!this.startTags && !MAY_HIDE.test(html)) return;
    // The rule stands for the Markdown that follows.
    const parsed = parseHtml(`${this.startTags}${html}<hr>`);
    const visibility = new Visibility(parsed, { isFragment: true });
    const open: { name: string; hiding: string }[] = [];
    for (let element = parsed.root.lastElement; element?.lastElement; ) {
      const hiding = hidingAttribute(element, visibility);
      if (open.length > 0 || (hiding && this.#lastEnd(element.name) >= next))
        open.push({ name: element.name, hiding });
      element = element.lastElement;
    }
    const hides = open.at(-1)?.hiding || open.some(({ hiding }) => hiding === " hidden");
    const kept = hides ? open.slice(0, MAX_OPEN) : [];
    this.startTags = kept.map(({ name, hiding }) => `<${name}${hiding}>`).join("");
  }

  /** Takes in a hidden line of Markdown, which may close the element. */
  passLine(source: string, next: number): void {
    const tags = endTagsOf(source).map(([tag]) => tag);
    if (tags.length > 0) this.pass(tags.join(""), next);
  }

  #lastEnd(name: string): number {
    if (this.#lastEnds.size === 0) {
      this.#lastEnds.set("", -1);
      for (const [at, { type, content }] of this.tokens.entries()) {
        if (type !== "html_block" && type !== "inline") continue;
        for (const [, ended = ""] of endTagsOf(content))
          this.#lastEnds.set(ended.toLowerCase(), at);
      }
    }
    return this.#lastEnds.get(name) ?? -1;
  }
}
