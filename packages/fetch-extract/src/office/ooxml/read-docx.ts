import type { Block } from "@webfetch/core";
import { damaged } from "../../archive/errors.js";
import type { Archive } from "../../archive/open-archive.js";
import { child, children } from "../../xml/query.js";
import { BlockList, comment } from "../block-list.js";
import { type Content, marginBlocks } from "../office-page.js";
import { openPart } from "./embedded.js";
import { partsOfType } from "./relationships.js";
import { WordBody, type WordDocument } from "./word-body.js";
import { wordNumbering } from "./word-numbering.js";
import { wordStyles } from "./word-styles.js";

export async function readDocx(archive: Archive, main: string): Promise<Content> {
  const part = await openPart(archive, main);
  const named = (...types: string[]): string[] => partsOfType(part.relationships, ...types);
  const document: WordDocument = {
    style: wordStyles(await archive.optionalXml(named("styles")[0] ?? "word/styles.xml")),
    number: wordNumbering(await archive.optionalXml(named("numbering")[0] ?? "word/numbering.xml")),
    notes: new Map(),
    footnoteCount: 0,
  };
  const readerOf = async (name: string): Promise<WordBody> =>
    new WordBody(document, await openPart(archive, name));

  for (const name of named("footnotes", "endnotes", "comments")) {
    const reader = await readerOf(name);
    for (const note of children(await archive.optionalXml(name))) {
      const { id, author } = note.attributes;
      const blocks = reader.blocksOf(note);
      document.notes.set(
        `${note.name}Reference ${id}`,
        note.name === "comment" ? [comment(author, blocks)] : blocks,
      );
    }
  }
  const body = new WordBody(document, part);
  const list = new BlockList(archive.spend);
  const root = await archive.xml(main, (element, parent) => {
    if (parent.name === "body") body.read(element, list);
    return parent.name === "body";
  });
  if (!child(root, "body")) throw damaged("it has no body");
  const margins: Block[][] = [];
  for (const name of named("header", "footer"))
    margins.push((await readerOf(name)).blocksOf(await archive.optionalXml(name)));
  return {
    title: list.title,
    blocks: [...marginBlocks(margins.flat()), ...body.finish(list).take()],
  };
}
