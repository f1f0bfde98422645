import MarkdownIt, { type Env, type StateBlock, type Token } from "markdown-it";
import { knownTag } from "./html-tags.js";

export interface ParsedMarkdown {
  /** The block structure. An `inline` token holds only its source until `inline` is called. */
  tokens: Token[];
  inline(source: string): Token[];
}

function startsHtml({ src, bMarks, tShift, eMarks }: StateBlock, line: number): boolean {
  const start = (bMarks[line] ?? 0) + (tShift[line] ?? 0);
  if (src[start] !== "<") return false;
  const text = src.slice(start, eMarks[line]);
  if (text.startsWith("<!--")) return true;
  const tag = knownTag(text);
  if (!tag) return false;
  const isSentence = /^<\w+> +[^<]+$/.test(text) && !tag.isEmpty;
  return !isSentence;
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
