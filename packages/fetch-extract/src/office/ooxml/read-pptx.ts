import type { Block } from "@webfetch/core";
import { damaged } from "../../archive/errors.js";
import type { Archive } from "../../archive/open-archive.js";
import { child, children, descendants } from "../../xml/query.js";
import { flatten } from "../block-list.js";
import type { Content } from "../office-page.js";
import { type Slide, slideSection } from "../sections.js";
import { openPart } from "./embedded.js";
import { partsOfType, relationshipsOf } from "./relationships.js";
import { placeholderOf, shapeBlocks, shapeText } from "./shapes.js";

async function readNotes(archive: Archive, name: string | undefined): Promise<Block[]> {
  const notes = await archive.optionalXml(name);
  return name && notes
    ? shapeBlocks(child(notes, "cSld"), await openPart(archive, name), false)
    : [];
}

async function readSlide(archive: Archive, name: string, number: number): Promise<Slide> {
  const part = await openPart(archive, name);
  const slide = await archive.xml(name);
  const titleShape = descendants(slide, "sp").find((shape) =>
    /^(title|ctrTitle)$/.test(placeholderOf(shape) ?? ""),
  );
  const title = flatten(shapeText(titleShape, part).take());
  titleShape?.children.splice(0);
  return {
    number,
    title,
    isHidden: /^(0|false)$/.test(slide.attributes.show ?? ""),
    body: shapeBlocks(child(slide, "cSld"), part, true),
    notes: await readNotes(archive, partsOfType(part.relationships, "notesSlide")[0]),
  };
}

export async function readPptx(archive: Archive, main: string): Promise<Content> {
  const relationships = await relationshipsOf(archive, main);
  const slides: Slide[] = [];
  for (const { attributes } of children(child(await archive.xml(main), "sldIdLst"))) {
    const name = relationships.get(attributes["r:id"])?.part;
    if (!name) throw damaged(`slide ${slides.length + 1} is missing`);
    slides.push(await readSlide(archive, name, slides.length + 1));
  }
  return { title: slides[0]?.title, blocks: slides.flatMap(slideSection) };
}
