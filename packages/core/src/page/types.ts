/** A document of any format, as metadata and a flat list of blocks in reading order. */
export interface Page {
  /** The address after redirects. */
  url: string;
  /** Empty if the document has none. */
  title: string;
  author?: string;
  /** When it was published, as `YYYY-MM-DD`. */
  date?: string;
  language?: string;
  /** Set when a fallback read it. */
  via?: "browser" | "jina";
  /** Where its subject stands, in a few words, such as `closed as not planned`. Shown by its title. */
  status?: string;
  /** Sentences that a reader of this copy must know, such as that a part of it is missing. */
  notes?: string[];
  /** Of a CSV file, a feed or a notebook: the file's own text, which `text` gives in place of the blocks'. */
  rawText?: string;
  blocks: Block[];
  /** Of a PDF. */
  pageCount?: number;
  /** The outline that a long PDF comes with. */
  bookmarks?: Bookmark[];
  /** The pages of a PDF whose text is missing or in doubt, in order. */
  faults?: PageFault[];
  /** Set if `blocks` holds only these pages, which happens only if a `Portion` was asked for. */
  partial?: { first: number; last: number; resume: unknown };
}

export interface Bookmark {
  text: string;
  /** From 1. */
  level: number;
  pageNumber: number;
}

export interface PageFault {
  pageNumber: number;
  /** `symbols`: a font has no Unicode map, so that µ may read as m. */
  kind: "scan" | "symbols" | "damaged";
}

/**
 * How much of a long PDF is enough. Asking for one, even an empty one, also accepts fewer pages
 * when time runs short. Other documents are read whole.
 */
export interface Portion {
  /** Default: 1. */
  first?: number;
  last?: number;
  /** Reading stops after the page on which the main text gets this long. */
  characters?: number;
  /** To go on directly after a `partial` page: its `resume`. */
  resume?: unknown;
}

export type Block = Heading | Paragraph | ListItem | Term | Code | Table | Quote | Raw;

interface BlockBase {
  /** The headings above the block, outermost first, then the terms it defines. Often shared. */
  path: readonly string[];
  /** Not main content. It is kept so that a query or the whole-page view can still reach it. */
  boilerplate?: true;
  /** The `#fragment` names that lead here. */
  anchors?: string[];
  /** Links within the site that no `markdown` shows: those in cells, labels, code, icons and folded menus. */
  links?: Link[];
  /** In a PDF, from 1. */
  pageNumber?: number;
  /** The post that it is part of. Compare by `number`: identity does not survive the cache. */
  post?: Post;
}

export interface Link {
  url: string;
  text: string;
}

/** One message of a thread: a question, an answer, a reply or a comment. All as the page claims. */
export interface Post {
  /**
   * Its place in the thread, from 1. The opening post or question is 1, and comments under an
   * article start at 2.
   */
  number: number;
  author?: string;
  /** As `YYYY-MM-DD`. */
  date?: string;
  /** Its votes or likes. */
  score?: number;
  /** Marked as the answer that solved the question. */
  accepted?: true;
  /** The comment with which the thread was closed. */
  closing?: true;
  /** The newest reply from whoever the thread is addressed to, such as a project's maintainers. */
  lastWord?: true;
  /** More for its label, a few words each, such as `member` or `approved`. */
  marks?: string[];
}

interface Prose extends BlockBase {
  /** The source's words, with no markup or link targets. */
  text: string;
  /** The same as inline Markdown with links, where that differs. */
  markdown?: string;
}

export interface Heading extends Prose {
  type: "heading";
  level: number;
}

export interface Paragraph extends Prose {
  type: "paragraph";
  /** A picture, whose alt text is `text`. The plain-text view leaves it out. */
  image?: true;
}

export interface ListItem extends Prose {
  type: "item";
  /** 0 in an outermost list. */
  depth: number;
  /** Its number, in an ordered list. */
  ordinal?: number;
}

/** What the next blocks define or unfold: a `dt`, a `summary`, a tab's label. */
export interface Term extends Prose {
  type: "term";
}

export interface Quote extends Prose {
  type: "quote";
}

export interface Code extends BlockBase {
  type: "code";
  text: string;
  language?: string;
}

/** A run of a plain-text document, shown exactly as it came, line breaks and all. */
export interface Raw extends BlockBase {
  type: "raw";
  text: string;
  /** Set for a file of source code, which is one block, so that its lines can be numbered. */
  language?: string;
}

export interface Table extends BlockBase {
  type: "table";
  caption?: string;
  /** One label a column; empty if the table has no header. */
  header: string[];
  /** Plain one-line cells, spans filled in, so that each value stands under its label. */
  rows: string[][];
  /** The same rows with their links as Markdown, if they have any. */
  linkedRows?: string[][];
}
