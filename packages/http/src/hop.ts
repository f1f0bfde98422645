import { type HttpFields, type HttpRequest, WebfetchError } from "@webfetch/core";
import { basicAuthorization } from "./dial.js";

/** One request in a chain of redirects. */
export interface Hop {
  /** Never holds credentials. */
  url: URL;
  method: "GET" | "POST";
  /** An `undefined` value keeps a default header from being sent. */
  headers: Record<string, string | undefined>;
  body?: string;
}

/** All that may follow a redirect to another origin. Any other header could be a key. */
const PUBLIC_HEADER =
  /^(accept(-\w+)?|user-agent|range|content-type|if-none-match|if-modified-since)$/i;

function parseWebUrl(text: string, base?: URL): URL | undefined {
  const url = URL.canParse(text, base?.href) ? new URL(text, base) : undefined;
  return url?.protocol === "http:" || url?.protocol === "https:" ? url : undefined;
}

function withoutCredentials(url: URL): URL {
  return Object.assign(url, { username: "", password: "" });
}

function encodeFields(fields: HttpFields): string {
  const encoded = new URLSearchParams();
  for (const [name, values] of Object.entries(fields)) {
    for (const value of [values ?? []].flat()) encoded.append(name, String(value));
  }
  return encoded.toString();
}

function encodeBody({ json, form }: HttpRequest): { body?: string; type?: string } {
  if (json !== undefined) return { body: JSON.stringify(json), type: "application/json" };
  return form ? { body: encodeFields(form), type: "application/x-www-form-urlencoded" } : {};
}

/** `headers`, then those of `defaults` that it doesn't name in any letter case. */
export function withDefaults(headers: Hop["headers"], defaults: Hop["headers"]): Hop["headers"] {
  const given = new Set(Object.keys(headers).map((name) => name.toLowerCase()));
  const missing = Object.entries(defaults).filter(([name]) => !given.has(name.toLowerCase()));
  return { ...headers, ...Object.fromEntries(missing) };
}

/** The same origin, or the same host moving from HTTP to HTTPS on the standard ports. */
export function isSameSite(from: URL, to: URL): boolean {
  const upgraded = from.protocol === "http:" && !from.port && to.host === from.host;
  return from.origin === to.origin || upgraded;
}

export function firstHop(request: HttpRequest): Hop {
  const url = parseWebUrl(request.url);
  if (!url) {
    throw new WebfetchError("invalid_url", "The address is not an http or https URL.", {
      hint: "Give a full address, as in https://example.org/page.",
    });
  }
  const query = encodeFields(request.params ?? {});
  if (query) url.search = url.search ? `${url.search}&${query}` : query;
  const { body, type } = encodeBody(request);
  const implied = { "content-type": type, authorization: basicAuthorization(url) };
  return {
    url: withoutCredentials(url),
    method: request.method ?? (body === undefined ? "GET" : "POST"),
    headers: withDefaults(request.headers ?? {}, implied),
    body,
  };
}

export function nextHop(hop: Hop, status: number, location: string): Hop {
  const url = parseWebUrl(location, hop.url);
  if (!url) {
    const message = `${hop.url.host} redirects to something that is not a web address.`;
    throw new WebfetchError("invalid_url", message, { hint: "Try another source." });
  }
  url.hash ||= hop.url.hash;
  const sameSite = isSameSite(hop.url, url);
  const repeats = status === 307 || status === 308;
  const headers = Object.entries(hop.headers)
    .filter(([name]) => sameSite || PUBLIC_HEADER.test(name))
    .filter(([name]) => repeats || name.toLowerCase() !== "content-type");
  return {
    url: withoutCredentials(url),
    method: repeats ? hop.method : "GET",
    headers: Object.fromEntries(headers),
    body: repeats ? hop.body : undefined,
  };
}
