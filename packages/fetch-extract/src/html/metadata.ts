import type { Page } from "@webfetch/core";
import type { Draft } from "./blocks/draft.js";
import { readByline } from "./byline.js";
import { calendarDate } from "./dates.js";
import { asList, isObject, type JsonObject, typeOf } from "./json-ld.js";
import { oneLine, shorten } from "./strings.js";
import { chooseTitle } from "./title.js";
import { shortText } from "./tree/element.js";
import type { ParsedHtml } from "./tree/parse-html.js";
import { decodeEntities } from "./tree/tokenize.js";

export type Metadata = Pick<Page, "title" | "author" | "date" | "language">;

const MAX_TITLE_LENGTH = 300;
const MAX_AUTHOR_LENGTH = 200;
const WORK = /Article|Posting|Report|Recipe|Review|Question|HowTo|Book/;

const AUTHOR_METAS = [
  "author",
  "article:author",
  "citation_author",
  "dc.creator",
  "dcterms.creator",
  "parsely-author",
];
const DATE_METAS = [
  ...["article:published_time", "datepublished", "citation_publication_date", "citation_date"],
  ...["dcterms.issued", "dc.date.issued", "dc.date", "dcterms.date", "dcterms.created"],
  ...["date", "pubdate", "publishdate", "publish_date", "parsely-pub-date", "og:published_time"],
];

/** Meta tags by lower-cased name; the first of a name wins. */
export function metaContents({ metas }: ParsedHtml): Map<string, string> {
  const contents = new Map<string, string>();
  for (const meta of metas) {
    const name = (meta.property ?? meta.name ?? meta.itemprop ?? meta["http-equiv"])?.toLowerCase();
    if (name && meta.content && !contents.has(name)) contents.set(name, meta.content);
  }
  return contents;
}

function clean(value: unknown): string {
  return typeof value === "string" ? oneLine(decodeEntities(value.slice(0, 2000))) : "";
}

function authorNames(work: JsonObject, entities: JsonObject[]): string {
  const nameOf = (author: unknown): string => {
    if (!isObject(author)) return clean(author);
    const id = author["@id"];
    return clean(
      author.name ?? entities.find((other) => id && other["@id"] === id && other.name)?.name,
    );
  };
  return [...new Set(asList(work.author).slice(0, 10).map(nameOf))].filter(Boolean).join(", ");
}

function markedAuthor({ annotated }: ParsedHtml): string {
  const byline = annotated.find(
    ({ attributes }) => (attributes.itemprop ?? attributes.rel) === "author",
  );
  return clean(byline && shortText(byline, 60));
}

/** A date marked as the publication's, or else the first `time` of the main content's opening. */
function markedDate({ annotated }: ParsedHtml, drafts: readonly Draft[]): string | undefined {
  const main = drafts.filter(({ block }) => !block.boilerplate);
  const [start, end] = [main[0]?.element.index ?? 0, main.slice(0, 4).at(-1)?.element.end ?? 0];
  const element =
    annotated.find(({ attributes }) => attributes.itemprop?.includes("datePublished")) ??
    annotated.find(
      ({ attributes, index }) => attributes.datetime && index > start - 40 && index <= end,
    );
  return (
    element && (element.attributes.datetime ?? element.attributes.content ?? shortText(element, 60))
  );
}

function languageTag(value: string): string | undefined {
  const match = /^([a-z]{2,3})((?:[-_][a-z\d]{2,8}){0,3})(?![a-z])/i.exec(value);
  return match ? `${match[1]?.toLowerCase()}${match[2]?.replaceAll("_", "-")}` : undefined;
}

export function readMetadata(
  parsed: ParsedHtml,
  entities: JsonObject[],
  drafts: readonly Draft[],
): Metadata {
  const metas = metaContents(parsed);
  const meta = (name: string): string => clean(metas.get(name));
  const work =
    entities.find((entity) => WORK.test(typeOf(entity))) ??
    entities.find((entity) => /Page/.test(typeOf(entity))) ??
    {};
  const titles = [
    meta("og:title"),
    clean(work.headline),
    meta("citation_title"),
    clean(parsed.title),
    meta("twitter:title"),
  ];
  const declared = { titles, titleTag: clean(parsed.title), siteName: meta("og:site_name") };
  const title = shorten(chooseTitle(declared, drafts), MAX_TITLE_LENGTH);
  const byline = readByline(drafts);
  const author = [
    authorNames(work, entities),
    ...AUTHOR_METAS.map(meta),
    markedAuthor(parsed),
    byline.author,
  ]
    .find((name) => name && !/^https?:/.test(name))
    ?.replace(/^by:? /i, "");
  const date = [
    work.datePublished,
    ...DATE_METAS.map(meta),
    work.dateCreated,
    markedDate(parsed, drafts),
    byline.date,
  ]
    .map((value) => calendarDate(clean(value)))
    .find(Boolean);
  const language = [parsed.language, meta("content-language"), work.inLanguage, meta("og:locale")]
    .map((value) => languageTag(clean(value)))
    .find(Boolean);
  return {
    title,
    ...(author && { author: shorten(author, MAX_AUTHOR_LENGTH) }),
    ...(date && { date }),
    ...(language && { language }),
  };
}
