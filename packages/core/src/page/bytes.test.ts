import { expect, it } from "vitest";
import { decodePage, encodePage, headOf, unreadSize, withBlocksOf } from "./bytes.js";

const path = ["Guide", "Über 😀"];
const head = {
  url: "https://example.org/",
  title: "Two\nlines",
  notes: ["Half of a pair: \ud83d"],
};
const blocks = [
  { type: "code", path, text: "a\n\tb\0", language: "c" },
  { type: "table", path, header: ["x"], rows: [["1"]] },
];
const copied = (page = { ...head, blocks }) => decodePage(encodePage(page));

it("gives back the page, with its paths shared", () => {
  const page = copied();
  expect(page).toEqual({ ...head, blocks });
  expect(page.blocks[0].path).toBe(page.blocks[1].path);
  expect(structuredClone(copied())).toEqual({ ...head, blocks });
});

it("passes a page on without reading its blocks", () => {
  const page = copied();
  const renamed = withBlocksOf(page, { ...headOf(page), title: "New" });
  expect(copied(renamed)).toEqual({ ...head, title: "New", blocks });
  expect(unreadSize(page)).toBeGreaterThan(0);
  expect(renamed.blocks).toBe(page.blocks);
  expect(unreadSize(page)).toBe(0);
});

it("encodes what a caller changed or replaced", () => {
  const page = copied();
  const other = withBlocksOf(page, head);
  other.blocks = [blocks[1]];
  page.blocks[0].text = "changed";
  expect(copied(other).blocks).toEqual([blocks[1]]);
  expect(copied(page).blocks).toEqual([{ ...blocks[0], text: "changed" }, blocks[1]]);
});

it("never holds a page with no blocks as unread", () => {
  const page = copied({ ...head, blocks: [] });
  expect(unreadSize(page)).toBe(0);
  expect(page).toEqual({ ...head, blocks: [] });
});

it("writes and reads the JSON that the first release stored", () => {
  const stored = { ...head, paths: [path], blocks: blocks.map((block) => ({ ...block, path: 0 })) };
  expect(JSON.parse(Buffer.from(encodePage({ ...head, blocks })).toString())).toEqual(stored);
  expect(decodePage(Buffer.from(JSON.stringify(stored)))).toEqual({ ...head, blocks });
});
