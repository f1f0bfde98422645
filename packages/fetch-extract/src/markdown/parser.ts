import MarkdownIt, { type Env, type StateBlock, type Token } from "markdown-it";
import { knownTag } from "./html-tags.js";

export interface ParsedMarkdown {
  /** The block structure. An `inline` token holds only its source until `inline` is called. */
  tokens: Token[];
  inline(source: string): Token[];
}

/** Below the parser's own limit, at which it drops the rest of the document. */
const MAX_NESTING = 60;

/** Where the last comment of each document ends. One that opens after that is only text. */
const lastCommentEnds = new WeakMap<StateBlock, number>();

function startsHtml(state: StateBlock, line: number): boolean {
  const { src, bMarks, tShift, eMarks } = state;
  const start = (bMarks[line] ?? 0) + (tShift[line] ?? 0);
  if (src[start] !== "<") return false;
  const text = src.slice(start, eMarks[line]);
  if (text.startsWith("<!--")) {
    const lastEnd = lastCommentEnds.get(state) ?? src.lastIndexOf("-->");
    lastCommentEnds.set(state, lastEnd);
    return lastEnd > start;
  }
  const tag = knownTag(text);
  if (!tag) return false;
  const isSentence = /^<\w+> +[^<\s]/.test(text) && !text.includes("</") && !tag.isEmpty;
  return !isSentence;
}

function takeTooDeepLine(state: StateBlock, line: number): boolean {
  if (state.level < MAX_NESTING) return false;
  state.push("inline", "", 0).content = state
    .getLines(line, line + 1, state.blkIndent, false)
    .trim();
  state.line = line + 1;
  return true;
}

function createParser(): InstanceType<typeof MarkdownIt> {
  const htmlOnly = new MarkdownIt("zero");
  htmlOnly.block.ruler.enableOnly("html_block");
  const [htmlBlock] = htmlOnly.block.ruler.getRules("");

  const parser = new MarkdownIt({ html: true });
  // Under an unknown tag, such as an MDX component, the Markdown goes on.
  parser.block.ruler.at(
    "html_block",
    (state, line, end, silent) =>
      startsHtml(state, line) && !!htmlBlock?.(state, line, end, silent),
    { alt: ["paragraph", "reference", "blockquote"] },
  );
  parser.block.ruler.before("table", "too_deep", takeTooDeepLine);
  // Inline tokens are most of the memory, so they are made for one block at a time.
  parser.core.ruler.disable(["inline", "text_join"]);
  // Nothing is rendered as HTML; targets are checked where they are resolved.
  parser.validateLink = () => true;
  parser.normalizeLink = (target) => target;
  parser.normalizeLinkText = (text) => text;
  return parser;
}

const parser = createParser();

export function parseMarkdown(source: string): ParsedMarkdown {
  const env: Env = {};
  return {
    tokens: parser.parse(source, env),
    inline(content) {
      const tokens: Token[] = [];
      parser.inline.parse(content, parser, env, tokens);
      return tokens;
    },
  };
}
