import type { ErrorCode } from "../errors.js";
import type { HttpRequest, HttpResponse } from "../http.js";
import type { ProviderContext, ProviderTraits } from "../provider.js";
import type { SearchQuery } from "../search.js";

/** A hit as an engine gives it. It is checked and tidied before anything else sees it. */
export interface ProviderHit {
  url: string;
  title?: string | null;
  /** Plain text. */
  snippet?: string | null;
  /** An ISO or HTTP date, or English such as "Mar 2, 2026" or "3 days ago". */
  date?: string | null;
  /** The page's text, or a list of separate excerpts from it, as Markdown or plain text. */
  text?: string | readonly string[] | null;
}

/** How the text of a query must be written for an engine. */
export interface QuerySyntax {
  /** In characters. A longer query is cut between words, and the reply says so. */
  maxLength?: number;
  maxWords?: number;
  /** Domain filters are added to the text as `site:` and `-site:`. */
  siteOperators?: boolean;
  /** Matches a word that the engine would take for a command. Such words are quoted. */
  commandWord?: RegExp;
}

/** A failure that the HTTP status alone doesn't tell. Whatever is left out follows from `code`. */
export interface ProviderFault {
  code: ErrorCode;
  /** The engine's own words. */
  detail?: string;
  hint?: string;
  /** Used if the reply has no `Retry-After` header. */
  retryAfterMs?: number;
}

export type FaultHints = Partial<Record<ErrorCode, string>>;

type Awaitable<T> = T | Promise<T>;

interface DefinitionBase extends ProviderTraits {
  /** Keys to keep out of errors. Those sent in a header, field or URL are found without this. */
  secrets?: readonly (string | undefined)[];
  querySyntax?: QuerySyntax;
}

/** A provider that needs one request. */
export interface RequestDefinition extends DefinitionBase {
  /** The next step after a fault that brings no hint, by its code. */
  hints?: FaultHints;
  request(query: SearchQuery): HttpRequest;
  /** Sees every reply first. With no verdict, a 2xx reply is parsed and any other is an error. */
  diagnose?(response: HttpResponse): Awaitable<ProviderFault | "empty" | undefined>;
  /** If it throws, the reply counts as malformed. */
  parse(response: HttpResponse, query: SearchQuery): Awaitable<ProviderHit[] | ProviderFault>;
}

/** A provider that finds its hits in any other way. */
export interface SearchDefinition extends DefinitionBase {
  search(query: SearchQuery, context: ProviderContext): Awaitable<ProviderHit[]>;
}

export type ProviderDefinition = RequestDefinition | SearchDefinition;
