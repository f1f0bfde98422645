import type { Block, Page } from "@webfetch/core";
import { blockText } from "@webfetch/core/page";
import { heading, joinParts, paragraph, underLevel } from "../document/join-parts.js";
import { Links, parseUrl } from "../html/blocks/links.js";
import { calendarDate } from "../html/dates.js";
import { htmlBlocks } from "../html/read-html.js";
import { escapeHtml, oneLine } from "../html/strings.js";
import { parseXml, type XmlElement } from "../xml/parse-xml.js";
import { child, children, textOf, toHtml } from "../xml/query.js";

const ENTRY_LEVEL = 2;
/** Extensions that reuse the names of a feed's own elements. */
const EXTENSION = /^(media|itunes|googleplay)$/;

const TIME = /[T ](\d\d?:\d\d)(?::[\d.]+)? ?([-+]\d\d:?\d\d|[A-Z]{1,4}\b)?/;

/** The first of these fields that has any content, the feed's own before an extension's. */
function field(parent: XmlElement | undefined, ...names: string[]): XmlElement | undefined {
  const found = names
    .flatMap((name) => children(parent, name))
    .filter((each) => /\S/.test(textOf(each)) || children(each).length > 0);
  return found.find(({ prefix }) => !EXTENSION.test(prefix)) ?? found[0];
}

function htmlOf(element: XmlElement | undefined, isAtom: boolean): string {
  if (!element) return "";
  if (children(element).length > 0) return element.children.map(toHtml).join("");
  const text = textOf(element);
  // Atom says which it is. RSS has HTML, text, and text with HTML's entities.
  if (isAtom ? /html/.test(element.attributes.type ?? "") : /<\/\w+>|<(br|img|p|hr)\b/i.test(text))
    return text;
  return (isAtom ? escapeHtml(text) : text.replaceAll("<", "&lt;")).replace(/\n\s*\n/g, "<p>");
}

const lineOf = (element: XmlElement | undefined, isAtom: boolean): string =>
  oneLine(htmlBlocks(htmlOf(element, isAtom), { isFragment: true }).map(blockText).join(" "));

/** The day, and with it the time and zone as written, since a status feed has many entries a day. */
function dateOf(parent: XmlElement | undefined): string | undefined {
  const names = ["published", "pubDate", "issued", "date", "updated", "lastBuildDate", "modified"];
  for (const name of names) {
    const text = textOf(child(parent, name));
    const day = calendarDate(text);
    const [, time, zone = ""] = TIME.exec(text) ?? [];
    if (day)
      return time && time !== "00:00"
        ? `${day} ${time} ${zone.replace(/^(Z|GMT|\+00:?00)$/, "UTC")}`.trim()
        : day;
  }
  return undefined;
}

function linkOf(entry: XmlElement): string {
  const links = children(entry, "link").filter(
    ({ attributes: { rel = "alternate" } }) => rel === "alternate",
  );
  const guid = field(entry, "guid");
  const permalink =
    guid?.attributes.isPermaLink !== "false" && /^\s*https?:/.test(textOf(guid))
      ? textOf(guid)
      : "";
  return (
    [...links.map((link) => link.attributes.href ?? textOf(link)), permalink]
      .map((href) => href.trim())
      .find(Boolean) ?? ""
  );
}

const baseOf = (element: XmlElement | undefined, outer: string): string =>
  (element?.attributes.base && parseUrl(element.attributes.base, outer || undefined)?.href) ||
  outer;

function entryParts(entry: XmlElement, feedBase: string, isAtom: boolean): Block[][] {
  const base = baseOf(entry, feedBase);
  const resolve = (href = ""): string | undefined =>
    href ? new Links(base, undefined).resolve(href) : undefined;
  const link = resolve(linkOf(entry));
  const writer = field(entry, "creator", "author");
  const author = oneLine(textOf(child(writer, "name") ?? writer));
  const files = children(entry)
    .filter(({ name, attributes }) => name === "enclosure" || attributes.rel === "enclosure")
    .map(({ attributes }) => resolve(attributes.url ?? attributes.href));
  const facts = [
    link,
    author && `By ${author}`,
    ...files.map((file) => file && `Attached: ${file}`),
  ].filter(Boolean);
  const content =
    field(entry, "encoded", "content", "description", "summary") ??
    field(child(entry, "group"), "description");
  const url = baseOf(content, isAtom && base !== feedBase ? base : (link ?? base));
  const title = lineOf(field(entry, "title"), isAtom) || "Untitled";
  const date = dateOf(entry);
  // The date is in the heading, so that it comes with any passage of the entry.
  return [
    [
      heading(ENTRY_LEVEL, date ? `${title} (${date})` : title),
      ...(facts.length > 0 ? [paragraph(facts.join("\n"))] : []),
    ],
    underLevel(ENTRY_LEVEL, htmlBlocks(htmlOf(content, isAtom), { url, isFragment: true })),
  ];
}

/** RSS of any version, or Atom. Nothing for other XML. */
export function readFeed(text: string, url: string): Page | undefined {
  const root = parseXml(text);
  const isAtom = root.name === "feed";
  const channel = isAtom ? root : child(root, "channel");
  if (!channel) return undefined;
  const base = baseOf(root, url);
  // RSS 1.0 has its items beside the channel.
  const entries = isAtom
    ? children(root, "entry")
    : [...children(channel, "item"), ...children(root, "item")];
  const about = lineOf(field(channel, "description", "subtitle"), isAtom);
  const date = [channel, ...entries].map(dateOf).filter(Boolean).sort().at(-1)?.slice(0, 10);
  const language = oneLine(root.attributes.lang ?? textOf(child(channel, "language")));
  const opening = [about, entries.length === 0 ? "The feed has no entries." : ""]
    .filter(Boolean)
    .map(paragraph);
  return {
    url,
    title: lineOf(field(channel, "title"), isAtom),
    ...(date && { date }),
    ...(language && { language }),
    blocks: joinParts([opening, ...entries.flatMap((entry) => entryParts(entry, base, isAtom))]),
  };
}
