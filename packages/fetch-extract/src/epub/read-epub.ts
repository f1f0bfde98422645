import type { Block, Page } from "@webfetch/core";
import { blockText } from "@webfetch/core/page";
import { damaged, locked } from "../archive/errors.js";
import { type Archive, resolvePart } from "../archive/open-archive.js";
import { asBoilerplate, heading, joinParts } from "../document/join-parts.js";
import { htmlBlocks } from "../html/read-html.js";
import { oneLine } from "../html/strings.js";
import { officePage } from "../office/office-page.js";
import type { XmlElement } from "../xml/parse-xml.js";
import { byAttribute, child, children, descendants, textOf } from "../xml/query.js";
import { applyClasses } from "./style-classes.js";

/** A link or picture inside the book, whose address would lead nowhere. */
const INNER_ADDRESS = /(<(?:a|img)\s(?:[^<>]{0,400}?\s)?(?:href|src)=["'])(?![a-z]+:)[^"'<>]*/gi;
/** A note's mark, which only a style sheet may set apart from the word or figure before it. */
const NOTE_MARK =
  /<a\s[^<>]{0,400}?(?:noteref|footnote-ref)[^<>]{0,400}>(?:<su[pb]>)?(\w{1,4})(?:<\/su[pb]>)?<\/a>/g;
/** A chapter's heading may follow a picture or an epigraph. */
const HEADING_REACH = 4;

const isNavigation = ({ attributes }: XmlElement): boolean =>
  /\bnav\b/.test(attributes.properties ?? "");

/** The names that the table of contents gives to the book's files. */
async function chapterNames(
  archive: Archive,
  main: string,
  items: XmlElement[],
): Promise<Map<string, string>> {
  const item =
    items.find(isNavigation) ??
    items.find(({ attributes }) => attributes["media-type"]?.includes("dtbncx"));
  const name = item && resolvePart(main, item.attributes.href ?? "");
  const names = new Map<string, string>();
  const visit = (element: XmlElement | undefined): void => {
    const href = (element?.name === "a" ? element : child(element, "content"))?.attributes;
    const target = href && resolvePart(name ?? "", href.href ?? href.src ?? "");
    if (target && !names.has(target))
      names.set(target, oneLine(textOf(child(element, "navLabel") ?? element)));
    for (const inner of children(element)) visit(inner);
  };
  visit(descendants(await archive.optionalXml(name), "nav", "navMap")[0]);
  return names;
}

/** The files that are encrypted. Most books that list any only scramble their fonts. */
async function encryptedParts(archive: Archive): Promise<Set<string>> {
  const references = descendants(
    await archive.optionalXml("META-INF/encryption.xml"),
    "CipherReference",
  );
  return new Set(references.map(({ attributes }) => resolvePart("", attributes.URI ?? "")));
}

export async function readEpub(archive: Archive, url: string): Promise<Page> {
  const container = await archive.xml("META-INF/container.xml");
  const main = descendants(container, "rootfile")[0]?.attributes["full-path"] ?? "";
  const book = await archive.xml(main);
  const items = children(child(book, "manifest"));
  const byId = byAttribute(items, "id");
  const spine = children(child(book, "spine")).map(({ attributes }) => {
    const item = byId.get(attributes.idref);
    if (!item) throw damaged("one of its chapters is missing");
    return { item, name: resolvePart(main, item.attributes.href ?? "") };
  });
  const encrypted = await encryptedParts(archive);
  if (spine.some(({ name }) => encrypted.has(name))) throw locked("DRM");
  const names = await chapterNames(archive, main, items);
  let css = "";
  for (const name of archive.names)
    if (name.endsWith(".css")) css += `${await archive.text(name)}\n`;
  const withStyles = applyClasses(css);
  const chapters: Block[][] = [];
  for (const { item, name } of spine) {
    if (item.attributes["media-type"]?.startsWith("image/")) continue;
    const html = (await archive.text(name)).replace(NOTE_MARK, "[$1]").replace(INNER_ADDRESS, "$1");
    const blocks = htmlBlocks(withStyles(html), { isFragment: true });
    const hasHeading = blocks.slice(0, HEADING_REACH).some(({ type }) => type === "heading");
    // A file that the table of contents leaves out goes on from the one before.
    const label = names.size > 0 ? names.get(name) : `Part ${chapters.length + 1}`;
    if (label && !hasHeading && blocks[0]) {
      chapters.push([heading(1, label)]);
      if (blockText(blocks[0]) === label) blocks.shift();
    }
    chapters.push(isNavigation(item) ? asBoilerplate(blocks) : blocks);
  }
  return {
    ...officePage(url, { blocks: [] }, child(book, "metadata")),
    blocks: joinParts(chapters),
  };
}
