import { createHash } from "node:crypto";
import { abortError, untilAborted } from "../call.js";
import { isWebfetchError, WebfetchError } from "../errors.js";
import type { HttpResponse } from "../http.js";
import type { ProviderContext, SearchProvider } from "../provider.js";
import type { SearchQuery } from "../search.js";
import { checkDefinition } from "./check-definition.js";
import { cleanHits } from "./clean-hits.js";
import type { ProviderDefinition, ProviderHit, RequestDefinition } from "./definition.js";
import { faultError, faultOfStatus } from "./faults.js";
import { oneLine } from "./one-line.js";
import { queryText } from "./query-text.js";
import { publicEndpoint, redact, secretsInRequest, secretsInUrl } from "./secrets.js";

const MAX_MESSAGE = 400;

type Mask = (text: unknown) => string;

async function readReply(
  definition: RequestDefinition,
  response: HttpResponse,
  query: SearchQuery,
): Promise<ProviderHit[]> {
  try {
    const verdict = (await definition.diagnose?.(response)) ?? faultOfStatus(response);
    if (verdict === "empty") return [];
    const parsed = verdict ?? (await definition.parse(response, query));
    if (!("code" in parsed)) return parsed;
    const hint = parsed.hint ?? definition.hints?.[parsed.code];
    throw faultError(definition.name, { ...parsed, hint }, response);
  } catch (error) {
    if (isWebfetchError(error)) throw error;
    const detail = error instanceof SyntaxError ? "it is not JSON" : undefined;
    throw faultError(definition.name, { code: "provider_malformed", detail }, response);
  }
}

async function findHits(
  definition: ProviderDefinition,
  asked: SearchQuery,
  context: ProviderContext,
): Promise<ProviderHit[]> {
  context.signal.throwIfAborted();
  let query = asked;
  if (definition.querySyntax) {
    const { text, cut } = queryText(asked, definition.querySyntax);
    if (cut)
      context.note(`The query is too long for ${definition.name}, which saw only its start.`);
    query = { ...asked, query: text };
  }
  if ("search" in definition) return definition.search(query, context);
  return readReply(definition, await context.request(definition.request(query)), query);
}

/** Whatever was thrown, with no key in it. The cause is dropped, since it could hold one. */
function safeError(provider: string, thrown: unknown, mask: Mask): WebfetchError {
  // A JSON parser quotes a few characters of its input, which may be half a key.
  const reason = thrown instanceof SyntaxError ? "a reply is not JSON" : Object(thrown).message;
  const detail = [reason, thrown].find((value) => typeof value === "string");
  const { code, message, hint, retryable, retryAfterMs, status, local } = isWebfetchError(thrown)
    ? thrown
    : faultError(provider, { code: "provider_failed", detail });
  return new WebfetchError(code, mask(message), {
    hint: mask(hint ?? ""),
    retryable,
    retryAfterMs: Number.isFinite(retryAfterMs) ? retryAfterMs : undefined,
    status,
    local,
  });
}

/** The same context, which learns the keys that requests carry and masks them in what is said. */
function withRedaction(
  context: ProviderContext,
  secrets: Set<string>,
  mask: Mask,
): ProviderContext {
  return {
    ...context,
    request(request) {
      for (const secret of secretsInRequest(request)) secrets.add(secret);
      return context.request(request);
    },
    note: (text) => context.note(mask(text)),
    emit: (event) =>
      context.emit(event.type === "warning" ? { ...event, message: mask(event.message) } : event),
  };
}

function fingerprint(secrets: string[]): string | undefined {
  if (secrets.length === 0) return undefined;
  return createHash("sha256").update(secrets.join("\n")).digest("hex").slice(0, 8);
}

/**
 * Makes a provider from a `request` and `parse` pair, or from a plain `search`. Whatever those do,
 * the provider resolves to tidy hits or rejects with a `WebfetchError`, stops when its signal
 * fires, and shows no key.
 */
export function defineProvider(definition: ProviderDefinition): SearchProvider {
  checkDefinition(definition);
  const { name, endpoint, supports, pace, maxStorageMs, personal, site } = definition;
  const declared = (definition.secrets ?? []).flatMap((secret) => secret || []);
  const known = [...declared, ...secretsInUrl(endpoint ?? "")];
  return {
    name,
    endpoint: endpoint && redact(publicEndpoint(endpoint), declared),
    supports,
    pace,
    maxStorageMs,
    personal,
    site,
    account: definition.account ?? fingerprint(known),
    async search(query, context) {
      const secrets = new Set(known);
      const mask: Mask = (text) => oneLine(redact(String(text), secrets), MAX_MESSAGE);
      try {
        const finding = findHits(definition, query, withRedaction(context, secrets, mask));
        return cleanHits(await untilAborted(finding, context.signal), definition, secrets);
      } catch (thrown) {
        throw context.signal.aborted ? abortError(context.signal) : safeError(name, thrown, mask);
      }
    },
  };
}
