import { normalizeDomain, WebfetchError } from "@webfetch/core";
import { SITE_PAGES } from "./definitions.js";

// Models send numbers as strings, lists as JSON text and null for "not given". Where the meaning
// is clear it is taken; anything else is refused by name, since a guess would be silent.

function refuse(name: string, expected: string, value: unknown): never {
  const given = typeof value === "string" ? JSON.stringify(value.slice(0, 40)) : kindOf(value);
  throw new WebfetchError("invalid_argument", `${name} must be ${expected}, but it is ${given}.`, {
    hint: `Correct ${name} and try again.`,
  });
}

function kindOf(value: unknown): string {
  if (value === undefined || value === null) return "missing";
  if (typeof value === "number" || typeof value === "boolean") return String(value);
  if (Array.isArray(value)) return "a list";
  return typeof value === "object" ? "an object" : `a ${typeof value}`;
}

function isAbsent(value: unknown): boolean {
  return (
    value === undefined || value === null || (typeof value === "string" && value.trim() === "")
  );
}

/** Where no free text is expected, the word "null" can only mean "not given". */
function isAbsentOrNull(value: unknown): boolean {
  return isAbsent(parsedJson(value));
}

function parsedJson(value: unknown): unknown {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

export function asArguments(input: unknown): Record<string, unknown> {
  const value = parsedJson(input ?? {});
  if (typeof value === "object" && value && !Array.isArray(value)) return { ...value };
  return refuse("input", "an object of arguments", input);
}

export function asText(name: string, value: unknown): string | undefined {
  if (isAbsent(value)) return undefined;
  return typeof value === "string" ? value.trim().toWellFormed() : refuse(name, "text", value);
}

export function requiredText(name: string, value: unknown, hint: string): string {
  const text = asText(name, value);
  if (text) return text;
  const state = typeof value === "string" ? "empty" : "missing";
  throw new WebfetchError("invalid_argument", `The ${name} is ${state}.`, { hint });
}

export function asInteger(name: string, value: unknown): number | undefined {
  if (isAbsentOrNull(value)) return undefined;
  const number = typeof value === "string" ? Number(value.replace(/[,_](?=\d{3}\b)/g, "")) : value;
  return typeof number === "number" && !Number.isNaN(number)
    ? Math.floor(number)
    : refuse(name, "a number", value);
}

export function asBudget(value: unknown, fallback: number): number {
  return Math.min(20_000, Math.max(100, asInteger("max_tokens", value) ?? fallback));
}

export function asPageCount(value: unknown, fallback: number): number {
  return Math.min(SITE_PAGES.most, Math.max(1, asInteger("max_pages", value) ?? fallback));
}

export function asFlag(name: string, value: unknown): boolean {
  if (isAbsentOrNull(value)) return false;
  const word = typeof value === "object" ? "" : String(value).trim().toLowerCase();
  if (["true", "yes", "1"].includes(word)) return true;
  return ["false", "no", "0"].includes(word) ? false : refuse(name, "true or false", value);
}

export function asChoice<T extends string>(
  name: string,
  value: unknown,
  choices: readonly T[],
): T | undefined {
  if (isAbsentOrNull(value)) return undefined;
  const word = typeof value === "string" ? value.trim().toLowerCase() : undefined;
  return (
    choices.find((choice) => choice === word) ?? refuse(name, `one of ${choices.join(", ")}`, value)
  );
}

/** Commas and spaces, and the quotes and brackets of a list as Python prints it. */
const BETWEEN_DOMAINS = /^\['|'\]$|[\s,']+/;

export function asDomains(name: string, value: unknown): string[] | undefined {
  const list = [parsedJson(value)].flat().filter((each) => !isAbsent(each));
  const domains = list
    .flatMap((each) =>
      typeof each === "string"
        ? each.split(BETWEEN_DOMAINS)
        : refuse(name, "a list of domains", each),
    )
    .filter(Boolean)
    .map(
      (each) =>
        normalizeDomain(each) ?? refuse(name, "a list of domains such as example.org", each),
    );
  return domains.length > 0 ? [...new Set(domains)].sort() : undefined;
}
