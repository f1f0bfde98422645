import type { Block, Code, ListItem, Page, Post, Table } from "./types.js";

export function mainBlocks(page: Page): Block[] {
  return page.blocks.filter((block) => !block.boilerplate);
}

export function tableRow(cells: readonly string[]): string {
  return `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
}

/** A fence longer than any run of backticks in the code. */
export function fenced({ text, language = "" }: Pick<Code, "text" | "language">): string {
  let longest = 2;
  for (const [run] of text.matchAll(/`{3,}/g)) longest = Math.max(longest, run.length);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${text}\n${fence}`;
}

export function itemMarker({ ordinal }: ListItem): string {
  return ordinal === undefined ? "- " : `${ordinal}. `;
}

const MAX_AUTHOR_LENGTH = 40;

/** Anyone can choose a name, so it gets nothing that could end the label or add a mark to it. */
function safeName(author: string): string {
  const words = author.replace(/[^\p{L}\p{M}\p{N}_.'@-]+/gu, " ").trim();
  const name = [...words].slice(0, MAX_AUTHOR_LENGTH).join("").trim();
  return /accepted answer|closing comment|score -?\d/i.test(name)
    ? name.replaceAll(" ", "_")
    : name;
}

/** One short line, such as `[post 3 by alice, accepted answer, score 42]`. */
export function postLabel(post: Post): string {
  const { number, author = "", date, score, accepted, closing, marks = [] } = post;
  const name = safeName(author);
  const parts = [
    name ? `post ${number} by ${name}` : `post ${number}`,
    date,
    ...marks.map(safeName),
    accepted && "accepted answer",
    closing && "closing comment",
    score !== undefined && `score ${score}`,
  ];
  return `[${parts.filter(Boolean).join(", ")}]`;
}

/** Turns the brackets of a page's own `[post 3 by …]` into parentheses, unless it is a link. */
export function escapePostLabels(text: string): string {
  return text.replace(
    /\\?\[(\s?post\s+\d+(?:,|\sby\s)[^[\]\n]*?|post \d+)\\?\](?!\(\w+:)/gi,
    "($1)",
  );
}

function tableMarkdown(table: Table): string {
  const { caption, header, linkedRows: rows = table.rows } = table;
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), header.length);
  if (width === 0) return caption ?? "";
  const labels = Array.from({ length: width }, (_, column) => header[column] ?? "");
  const grid = [tableRow(labels), `|${"---|".repeat(width)}`, ...rows.map(tableRow)].join("\n");
  return caption ? `${caption}\n\n${grid}` : grid;
}

function blockMarkdown(block: Block, maxDepth: number): string {
  if (block.type === "table") return tableMarkdown(block);
  if (block.type === "code") return fenced(block);
  if (block.type === "raw") return block.text;
  const inline = escapePostLabels(block.markdown ?? block.text);
  switch (block.type) {
    case "heading":
      return `${"#".repeat(block.level)} ${inline}`;
    case "item": {
      const lead = "    ".repeat(Math.min(block.depth, maxDepth)) + itemMarker(block);
      return lead + inline.replaceAll("\n", `\n${" ".repeat(lead.length)}`);
    }
    case "quote":
      return `> ${inline.replaceAll("\n", "\n> ")}`;
    case "term":
      return inline.includes("**") ? inline : `**${inline}**`;
    case "paragraph":
      return inline;
  }
}

export function blockText(block: Block): string {
  if (block.type !== "table") return block.text;
  const lines = [block.header, ...block.rows].map((cells) => cells.join("\t"));
  return [block.caption, ...lines].filter(Boolean).join("\n");
}

function gapBetween(previous: Block | undefined, block: Block): string {
  if (!previous) return "";
  return previous.type === "item" && block.type === "item" ? "\n" : "\n\n";
}

function postMarkBetween(previous: Block | undefined, { post }: Block): string {
  return post && post.number !== previous?.post?.number ? `${postLabel(post)}\n\n` : "";
}

/** Each block as Markdown, with the blank line, page number and post label that precede it. */
export function markdownPieces(blocks: readonly Block[]): string[] {
  // An item indented under nothing would be read as code.
  let maxDepth = 0;
  return blocks.map((block, index) => {
    const previous = blocks[index - 1];
    const postMark = postMarkBetween(previous, block);
    maxDepth = previous?.type === "item" && !postMark ? Math.min(previous.depth, maxDepth) + 1 : 0;
    const turnsPage = block.pageNumber !== undefined && block.pageNumber !== previous?.pageNumber;
    const pageMark = turnsPage ? `[page ${block.pageNumber}]\n\n` : "";
    const gap = previous && postMark ? "\n\n" : gapBetween(previous, block);
    return gap + pageMark + postMark + blockMarkdown(block, maxDepth);
  });
}

export function toMarkdown(blocks: readonly Block[]): string {
  return markdownPieces(blocks).join("");
}

export function toText(blocks: readonly Block[]): string {
  return blocks
    .filter((block) => !(block.type === "paragraph" && block.image))
    .map((block, index, shown) => gapBetween(shown[index - 1], block) + blockText(block))
    .join("");
}
