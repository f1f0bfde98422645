import { type ErrorCode, WebfetchError } from "../errors.js";
import type { HttpResponse } from "../http.js";
import { retryAfterMs } from "../retry-after.js";
import type { FaultHints, ProviderFault } from "./definition.js";

type Wording = readonly [what: string, hint: string];

const WAIT = "Wait before searching again, or add another provider.";
const FAILED: Wording = ["failed", "Try again, or add another provider."];
const WORDING: Partial<Record<ErrorCode, Wording>> = {
  provider_blocked: ["blocked the search as automated", WAIT],
  provider_throttled: ["is limiting the rate of searches", WAIT],
  provider_quota: ["has no quota left", "Add credit to the account, or use another provider."],
  provider_auth: ["rejected the credentials", "Check the provider's API key."],
  provider_forbidden: ["refused the search", "Check the provider's key, plan and address."],
  provider_bad_request: ["rejected the request", "Try a simpler query or fewer filters."],
  provider_malformed: [
    "sent a reply that could not be read",
    "Check the provider's address, or use another provider.",
  ],
};

const CODE_BY_STATUS: Record<number, ErrorCode> = {
  400: "provider_bad_request",
  401: "provider_auth",
  402: "provider_quota",
  403: "provider_forbidden",
  414: "provider_bad_request",
  422: "provider_bad_request",
  429: "provider_throttled",
  451: "provider_forbidden",
};

/** The value at `path` in a JSON reply, or `undefined` if it isn't there or the reply isn't JSON. */
export function jsonField(response: HttpResponse, ...path: string[]): unknown {
  try {
    return path.reduce((value, key) => Reflect.get(Object(value), key), response.json());
  } catch {
    return undefined;
  }
}

/** The explanation in an error reply, wherever APIs commonly put it. */
function detailOf(response: HttpResponse): string | undefined {
  const paths = ["error.message", "error.detail", "error.info", "detail.error", "error", "message"];
  const values = paths.map((path) => jsonField(response, ...path.split(".")));
  return values.find((value) => typeof value === "string");
}

export function faultOfStatus({ status }: HttpResponse): ProviderFault | undefined {
  if (status >= 200 && status < 300) return undefined;
  const isMisaddressed = status < 400 || status === 404 || status === 405;
  if (!isMisaddressed) return { code: CODE_BY_STATUS[status] ?? "provider_failed" };
  return {
    code: "provider_failed",
    detail: status < 400 ? "it redirected the search" : undefined,
    hint: "Check the provider's address.",
  };
}

/** The `hints` of a provider that works without the key in `variable`. */
export function optionalKeyHints(variable: string, apiKey: string | undefined): FaultHints {
  if (apiKey) return { provider_auth: `Check ${variable}, or unset it.` };
  return {
    provider_auth: `Set ${variable}, or use another provider.`,
    provider_throttled: `Wait, or set ${variable} for a higher limit.`,
  };
}

export function faultError(
  provider: string,
  fault: ProviderFault,
  response?: HttpResponse,
): WebfetchError {
  const [what, hint] = WORDING[fault.code] ?? FAILED;
  const status = response && response.status !== 200 ? ` (HTTP ${response.status})` : "";
  const detail = (fault.detail ?? (response && detailOf(response)))?.replace(/[.\s]+$/, "");
  const message = `${provider} ${what}${status}${detail ? `: ${detail}` : ""}.`;
  return new WebfetchError(fault.code, message, {
    hint: fault.hint ?? hint,
    status: response?.status,
    retryAfterMs: (response && retryAfterMs(response.headers)) ?? fault.retryAfterMs,
  });
}
