import type { Block, Page } from "./types.js";

// A page as bytes is JSON with one line break in it: all but the blocks come before it. So a thread
// that only passes a page on reads the first line, and never builds thousands of objects.

type Head = Omit<Page, "blocks">;

interface BlocksJson {
  paths: (readonly string[])[];
  /** Each `path` is a place in `paths`. */
  blocks: (Omit<Block, "path"> & { path: number | readonly string[] })[];
}

/** The blocks as bytes until they are first asked for. From then on they may have been changed. */
interface Unread {
  content: Buffer | Block[];
}

const NEWLINE = 10;
const unread = new WeakMap<object, Unread>();

function blocksFrom({ paths, blocks }: BlocksJson): Block[] {
  for (const block of blocks) block.path = paths[block.path as number] ?? [];
  return blocks as Block[];
}

function blocksLine(blocks: readonly Block[]): Buffer {
  const places = new Map<readonly string[], number>();
  const placed: BlocksJson["blocks"] = [];
  for (const block of blocks) {
    const path = places.get(block.path) ?? places.size;
    places.set(block.path, path);
    placed.push({ ...block, path });
  }
  const json = JSON.stringify({ paths: [...places.keys()], blocks: placed } satisfies BlocksJson);
  return Buffer.from(json).subarray(1);
}

function read(held: Unread): Block[] {
  if (!Array.isArray(held.content)) held.content = blocksFrom(JSON.parse(`{${held.content}`));
  return held.content;
}

function withUnread<T extends Head>(head: T, held: Unread): T & Page {
  unread.set(head, held);
  return Object.defineProperty(head, "blocks", {
    enumerable: true,
    configurable: true,
    get: () => read(unread.get(head) as Unread),
    set: (content: Block[]) => unread.set(head, { content }),
  }) as T & Page;
}

function unreadBytes(page: Page): Buffer | undefined {
  const content = unread.get(page)?.content;
  return Array.isArray(content) ? undefined : content;
}

/** The size of the blocks while they are still bytes, and then there is at least one. Else 0. */
export const unreadSize = (page: Page): number => unreadBytes(page)?.length ?? 0;

/** All but the blocks, which spreading a page would read. */
export function headOf<T extends Page>(page: T): Omit<T, "blocks"> {
  const names = Object.keys(page).filter((name) => name !== "blocks") as (keyof T)[];
  return Object.fromEntries(names.map((name) => [name, page[name]])) as Omit<T, "blocks">;
}

/** A new page with the blocks of another, read or not. */
export function withBlocksOf<T extends Head>(source: Page, head: T): T & Page {
  const held = unread.get(source);
  return held ? withUnread({ ...head }, held) : { ...head, blocks: source.blocks };
}

export function encodePage(page: Page): Uint8Array {
  const head = JSON.stringify(headOf(page)).slice(0, -1);
  const isEmpty = !unreadSize(page) && page.blocks.length === 0;
  const blocks = unreadBytes(page) ?? blocksLine(page.blocks);
  return Buffer.concat([Buffer.from(isEmpty ? `${head},` : `${head},\n`), blocks]);
}

/** The blocks are parsed on first use. JSON with no line break is parsed at once. */
export function decodePage(bytes: Uint8Array): Page {
  const json = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const end = json.indexOf(NEWLINE);
  if (end >= 0) {
    const head: Head = JSON.parse(`${json.subarray(0, end - 1)}}`);
    return withUnread(head, { content: json.subarray(end + 1) });
  }
  const { paths, blocks, ...head } = JSON.parse(json.toString());
  return { ...head, blocks: blocksFrom({ paths, blocks }) };
}
