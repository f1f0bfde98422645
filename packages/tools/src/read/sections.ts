import type { Block } from "@webfetch/core";
import { fold, words } from "@webfetch/core/text";

/** From one block up to, but not including, another. */
export interface Range {
  from: number;
  to: number;
}

const plain = (text: string): string => words(text).join(" ");

function labelOf(block: Block): string | undefined {
  return block.type === "heading" || block.type === "term" ? block.text : undefined;
}

function rangeUnder(blocks: Block[], from: number): Range {
  const opener = blocks[from];
  const closes = (block: Block): boolean => {
    if (opener?.type === "heading") return block.type === "heading" && block.level <= opener.level;
    return block.path.length <= (opener?.path.length ?? 0);
  };
  // Several terms in a row may share one definition.
  let body = from + 1;
  while (opener?.type === "term" && blocks[body]?.type === "term" && closes(blocks[body] as Block))
    body++;
  const to = blocks.findIndex((block, at) => at >= body && closes(block));
  return { from, to: to < 0 ? blocks.length : to };
}

function pdfPage(blocks: Block[], name: string): Range | undefined {
  const number = Number(/^page (\d+)$/i.exec(name)?.[1]);
  const from = blocks.findIndex(({ pageNumber }) => pageNumber === number);
  return from < 0
    ? undefined
    : { from, to: blocks.findLastIndex(({ pageNumber }) => pageNumber === number) + 1 };
}

/** Whether a name such as `1.7.4 > Bug Fixes` is the end of a path. A part may be cut short. */
function endsWithPath(path: string[], name: string): boolean {
  const parts = name
    .replace(/^#+\s+/, "")
    .split(" > ")
    .map((part) => `${plain(part)} `);
  const end = path.slice(-parts.length);
  return parts.length > 1 && parts.every((part, at) => `${plain(end[at] ?? "")} `.startsWith(part));
}

/** The blocks under the heading or term that `name` means: exactly if possible, else in part. */
export function findSection(blocks: Block[], asked: string): Range | undefined {
  // A heading may be given as a reply shows it, with its anchor.
  const name = / \{(#\S+)\}$/.exec(asked)?.[1] ?? asked;
  const exact = fold(name.replace(/^[#-]+\s+|…$/g, ""));
  const wanted = plain(name);
  const tests: ((label: string, block: Block) => boolean)[] = [
    (_, block) => name.startsWith("#") && Boolean(block.anchors?.includes(name.slice(1))),
    (label) => fold(label) === exact,
    (label, block) => endsWithPath([...block.path, label], name),
    (label) => wanted !== "" && plain(label) === wanted,
    (label, block) => wanted !== "" && plain([block.path.at(-1), label].join(" ")) === wanted,
    (_, block) => Boolean(block.anchors?.includes(name.replace(/^#/, ""))),
    (label) => wanted !== "" && ` ${plain(label)} `.includes(` ${wanted} `),
    (label) => exact !== "" && fold(label).includes(exact),
  ];
  for (const test of tests) {
    const from = blocks.findIndex((block) => {
      const label = labelOf(block);
      return label !== undefined && test(label, block);
    });
    if (from >= 0) return rangeUnder(blocks, from);
  }
  return pdfPage(blocks, name);
}

/** The block that a URL's `#fragment` leads to. */
export function findFragment(blocks: Block[], url: string): Block | undefined {
  const [, raw] = /#(.+)/.exec(url) ?? [];
  if (!raw) return undefined;
  const fragment = new URLSearchParams(`name=${raw.replaceAll("+", "%2B")}`).get("name") ?? raw;
  const slug = plain(fragment.replaceAll("_", " "));
  const pageNumber = Number(/^page=(\d+)/.exec(raw)?.[1]);
  return (
    blocks.find(({ anchors }) => anchors?.includes(fragment) || anchors?.includes(raw)) ??
    blocks.find((block) => block.pageNumber === pageNumber) ??
    blocks.find(
      (block) => block.type === "heading" && plain(block.text.replaceAll("_", " ")) === slug,
    )
  );
}
