import type { Draft } from "./blocks/draft.js";
import { draftBlocks } from "./blocks/draft-blocks.js";
import { type JsonObject, jsonLdEntities, typeOf } from "./json-ld.js";
import { metaContents } from "./metadata.js";
import type { PageClues } from "./model/layout.js";
import { type ParsedHtml, parseHtml } from "./tree/parse-html.js";

/** A page after parsing, before any of it is judged. */
export interface HtmlDocument {
  parsed: ParsedHtml;
  drafts: Draft[];
  entities: JsonObject[];
  clues: PageClues;
}

export function readDocument(html: string, url: string | undefined): HtmlDocument {
  const parsed = parseHtml(html);
  const entities = jsonLdEntities(parsed.scripts);
  const metas = metaContents(parsed);
  const clues = {
    title: metas.get("og:title") ?? parsed.title,
    description: metas.get("description") ?? metas.get("og:description") ?? "",
    types: [metas.get("og:type"), ...entities.map(typeOf)].join(" "),
  };
  return { parsed, drafts: draftBlocks(parsed, url), entities, clues };
}
