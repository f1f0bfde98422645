import { asList, isObject, type JsonObject, parseJson, typeOf } from "./json-ld.js";
import { escapeHtml } from "./strings.js";
import type { Script } from "./tree/parse-html.js";

const MIN_CONTENT_LENGTH = 80;
const MAX_DEPTH = 40;

const HAS_TAGS = /<\/(?:p|div|h\d|li|span|a|strong|td|pre)>|<br ?\/?>/;
const CONTENT_KEY =
  /^(?:cooked|markdown|text|answer|rendered)$|(?:body|content|html|paragraph)s?(?:_?(?:text|html))?$/i;
const TITLE_KEY = /^(?:title|headline|heading|question)$/;
/** Interface strings and settings, which every page of a site carries. */
const FURNITURE_KEY =
  /i18n|messages$|translation|locale|dictionar|config|setting|consent|cookie|footer|^nav|menu|seo|^meta|^site$|error/i;
const ASSIGNED_STATE = /^\s*(?:window\.|self\.|var |let |const )[\w$.]{1,60} ?= ?(?=[{[])/;

function asHtml(text: string): string {
  if (HAS_TAGS.test(text)) return `<div>${text}</div>`;
  const paragraphs = text.split(/\n+/).map((line) => `<p>${escapeHtml(line)}</p>`);
  return `<div>${paragraphs.join("")}</div>`;
}

const heading = (text: unknown): string =>
  typeof text === "string" ? `<h2>${escapeHtml(text)}</h2>` : "";

/** The text of a schema.org value: a string, a list, or a thing with a `text`. */
function textsOf(value: unknown): string {
  return asList(value)
    .flatMap((item) => (isObject(item) && item.itemListElement ? item.itemListElement : item))
    .map((item) => (isObject(item) ? item.text : item))
    .map((text) => (typeof text === "string" ? asHtml(text) : ""))
    .join("");
}

function productFacts({ offers, additionalProperty, description }: JsonObject): string {
  const line = (...parts: unknown[]): string =>
    parts.filter((part) => typeof part === "string" || typeof part === "number").join(" ");
  const prices = asList(offers)
    .filter(isObject)
    .map((offer) => line(offer.name, offer.price ?? offer.lowPrice, offer.priceCurrency));
  const specs = asList(additionalProperty)
    .filter(isObject)
    .map((spec) => line(spec.name, spec.value, spec.unitText));
  return textsOf([description, ...new Set(prices), ...specs]);
}

function describedContent(entity: JsonObject): string {
  const type = typeOf(entity);
  if (/Product/.test(type)) return productFacts(entity);
  const { articleBody, text, recipeIngredient, recipeInstructions, step, acceptedAnswer } = entity;
  const description = /JobPosting|Event|Recipe|HowTo/.test(type) ? entity.description : undefined;
  const parts = [description, articleBody ?? text, recipeIngredient, recipeInstructions, step];
  const replies = [acceptedAnswer, entity.suggestedAnswer, entity.comment];
  return (
    (/Question/.test(type) ? heading(entity.name) : "") +
    [...parts, ...replies].map(textsOf).join("")
  );
}

function enough(html: string): string | undefined {
  return html.length >= MIN_CONTENT_LENGTH ? html : undefined;
}

/** The article, product, recipe or questions that the page's JSON-LD spells out, as HTML. */
export function jsonLdContent(entities: readonly JsonObject[]): string | undefined {
  return enough([...new Set(entities.map(describedContent))].join(""));
}

function readsAsProse(text: string): boolean {
  const sample = text.slice(0, 2000).replace(/<[^<>]*>/g, " ");
  const count = (pattern: RegExp): number => sample.match(pattern)?.length ?? 0;
  const hasWords = count(/ /g) > sample.length / 20 || count(/[^\0-\u024f]/g) > sample.length / 2;
  return (
    hasWords &&
    count(/[\p{L}\p{M}]/gu) > sample.trim().length / 2 &&
    count(/[{};=]/g) < sample.length / 50
  );
}

/** Gathers the prose in a framework's data. The depth limit bounds the recursion. */
function harvest(value: unknown, key: string, depth: number, found: Set<string>): void {
  if (depth > MAX_DEPTH || FURNITURE_KEY.test(key)) return;
  if (Array.isArray(value)) {
    for (const item of value) harvest(item, key, depth + 1, found);
  } else if (isObject(value)) {
    const entries = Object.entries(value);
    const title = entries.find(([name]) => TITLE_KEY.test(name))?.[1];
    if (entries.some(([name, text]) => isContent(text, name))) found.add(heading(title));
    for (const [name, inner] of entries) harvest(inner, name, depth + 1, found);
  } else if (typeof value === "string" && /^(?:\{"|\[[{"])/.test(value)) {
    harvest(parseJson(value), key, depth + 1, found);
  } else if (isContent(value, key)) found.add(asHtml(value));
}

function isContent(value: unknown, key: string): value is string {
  if (typeof value !== "string") return false;
  return value.length >= (CONTENT_KEY.test(key) ? 20 : 200) && readsAsProse(value);
}

function dataOf({ type, content }: Script): unknown {
  if (type === "application/json") return parseJson(content);
  const start = ASSIGNED_STATE.exec(content.slice(0, 200))?.[0].length;
  return start && parseJson(content.slice(start).trimEnd().replace(/;$/, ""));
}

/** The text in the data that a script-built page ships for its own rendering, as HTML. */
export function pageDataContent(scripts: readonly Script[]): string | undefined {
  const found = new Set<string>();
  for (const script of scripts) harvest(dataOf(script), script.id, 0, found);
  return enough([...found].join(""));
}
