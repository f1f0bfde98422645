import type { Block } from "@webfetch/core";
import type { HtmlDocument } from "./internals.js";

/** The page as it would have been written long ago: no classes, ids, roles or sectioning tags. */
export function asPlainHtml(html: string): string {
  return html
    .replace(/\s(?:class|id|role|itemprop|property)=(?:"[^"]*"|'[^']*'|[^\s>]+)/gi, "")
    .replace(
      /<(\/?)(?:main|article|section|nav|aside|header|footer|figure|figcaption)\b/gi,
      "<$1div",
    )
    .replaceAll("ld+json", "");
}

/** Every Latin letter as a Cyrillic one, so that no word is known but the page keeps its shape. */
export function cipher(text: string): string {
  return text.replace(/[a-z]/gi, (letter) => {
    const code = letter.charCodeAt(0);
    return String.fromCharCode(code < 97 ? code - 65 + 0x410 : code - 97 + 0x430);
  });
}

function cipherBlock(block: Block): Block {
  if (block.type !== "table") return { ...block, text: cipher(block.text) };
  const { header, rows, caption = "" } = block;
  return {
    ...block,
    caption: cipher(caption),
    header: header.map(cipher),
    rows: rows.map((row) => row.map(cipher)),
  };
}

export function inUnknownLanguage(document: HtmlDocument): HtmlDocument {
  const { drafts, clues } = document;
  return {
    ...document,
    drafts: drafts.map((draft) => ({ ...draft, block: cipherBlock(draft.block) })),
    clues: { ...clues, title: cipher(clues.title), description: cipher(clues.description) },
  };
}
