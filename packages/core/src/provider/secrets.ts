import type { HttpRequest } from "../http.js";

const SECRET_NAME = /authorization|cookie|key$|token$|secret|password/i;
const SHORTEST = 4;
const MASK = "[redacted]";

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function namedSecrets(fields: Iterable<[string, unknown]>): string[] {
  return [...fields].flatMap(([name, value]) =>
    SECRET_NAME.test(name) && typeof value === "string"
      ? value.replace(/^(Bearer|Basic|Token) /i, "")
      : [],
  );
}

export function secretsInUrl(address: string): string[] {
  if (!URL.canParse(address)) return [];
  const { username, password, searchParams } = new URL(address);
  const login = Buffer.from(decoded(`${username}:${password}`)).toString("base64");
  const credentials = username || password ? [decoded(password || username), login] : [];
  return [...credentials, ...namedSecrets(searchParams)];
}

export function secretsInRequest({ url, headers, params, form, json }: HttpRequest): string[] {
  const fields = [headers, params, form, json].flatMap((group) => Object.entries(Object(group)));
  return [...secretsInUrl(url), ...namedSecrets(fields)];
}

/** JSON may or may not escape a slash. */
function inJson(text: string): string[] {
  const escaped = JSON.stringify(text).slice(1, -1);
  return [escaped, escaped.replaceAll("/", "\\/")];
}

/** As written, in a URL, in JSON, and in the JSON within JSON that an MCP tool sends. */
function spellings(secret: string): string[] {
  const quoted = inJson(secret);
  const inUrl = encodeURIComponent(secret.toWellFormed());
  return [...new Set([secret, inUrl, ...quoted, ...quoted.flatMap(inJson)])];
}

/** Masks each secret of at least `shortest` characters, however a reply spells it. */
export function redact(text: string, secrets: Iterable<string>, shortest = SHORTEST): string {
  return [...secrets]
    .filter((secret) => secret.length >= shortest)
    .flatMap(spellings)
    .sort((a, b) => b.length - a.length)
    .reduce((masked, secret) => masked.replaceAll(secret, MASK), text);
}

/** An endpoint as it may be shown: no login, and no value of a field that holds a key. */
export function publicEndpoint(address: string): string {
  if (!/^https?:/i.test(address) || !URL.canParse(address)) return address;
  const url = Object.assign(new URL(address), { username: "", password: "" });
  for (const name of [...url.searchParams.keys()]) {
    if (SECRET_NAME.test(name)) url.searchParams.delete(name);
  }
  return url.href;
}
