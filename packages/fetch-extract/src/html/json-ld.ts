import type { Script } from "./tree/parse-html.js";

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function asList(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [value];
}

export function parseJson(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch {
    return undefined;
  }
}

/** Sites wrap it in CDATA or comments, and leave raw line breaks in strings, which JSON forbids. */
function parseLooseJson(source: string): unknown {
  const objects = source.slice(source.indexOf("{"), source.lastIndexOf("}") + 1);
  return parseJson(`[${objects.replace(/\s+/g, " ")}]`);
}

/** The things that the page's JSON-LD describes. */
export function jsonLdEntities(scripts: readonly Script[]): JsonObject[] {
  return scripts
    .filter(({ type }) => type.includes("ld+json"))
    .flatMap(({ content }) => parseJson(content) ?? parseLooseJson(content))
    .filter(isObject)
    .flatMap((entity) => [entity, ...asList(entity["@graph"])])
    .filter(isObject)
    .flatMap((entity) => [entity, ...asList(entity.mainEntity)])
    .filter(isObject);
}

export function typeOf(entity: JsonObject): string {
  return asList(entity["@type"])
    .filter((type) => typeof type === "string")
    .join(" ");
}
