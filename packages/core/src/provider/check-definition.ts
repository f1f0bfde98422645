import { WebfetchError } from "../errors.js";
import type { ProviderDefinition } from "./definition.js";

const NAME = /^[\p{L}\p{N}@][\p{L}\p{N}@/._ -]{0,63}$/u;

function invalid(message: string, hint: string): WebfetchError {
  return new WebfetchError("invalid_setting", message, { hint });
}

/** Plugins are often plain JavaScript, so nothing the types promise is taken for granted. */
export function checkDefinition(definition: ProviderDefinition): void {
  const fields: Record<string, unknown> = Object(definition);
  const has = (method: string): boolean => typeof fields[method] === "function";
  if (typeof fields.name !== "string" || !NAME.test(fields.name)) {
    throw invalid("A provider has no usable name.", 'Give it a short one, as in name: "wiki".');
  }
  const { name, endpoint, pace, maxStorageMs } = definition;
  if (!has("search") && !(has("request") && has("parse"))) {
    throw invalid(`${name} can't search.`, "Give it search(), or request() and parse().");
  }
  if (pace && !(pace.requests >= 1 && pace.perMs >= 0 && Number.isFinite(pace.perMs))) {
    throw invalid(`The pace of ${name} is not valid.`, "Write it as { requests: 5, perMs: 1000 }.");
  }
  if (maxStorageMs !== undefined && !(maxStorageMs >= 0)) {
    throw invalid(`The storage limit of ${name} is not valid.`, "Give milliseconds, from 0 up.");
  }
  if (endpoint === undefined || (has("search") && typeof endpoint === "string")) return;
  if (!/^https?:\/\//i.test(endpoint) || !URL.canParse(endpoint)) {
    // The value may hold a password, so it is not quoted.
    throw invalid(
      `The address of ${name} is not an http or https URL.`,
      "Write it in full, as in http://localhost:8080.",
    );
  }
}

/** An API key without the white space that pasting adds. Throws if there is none. */
export function requireKey(provider: string, key: string | undefined, variable: string): string {
  const trimmed = typeof key === "string" ? key.trim() : "";
  if (trimmed) return trimmed;
  throw invalid(`${provider} needs an API key.`, `Set ${variable}, or choose another provider.`);
}
