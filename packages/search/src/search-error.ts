import { WebfetchError } from "@webfetch/core";
import { type Failure, isAnswer, isFailure, type Outcome } from "./outcome.js";
import { duration, isUnreachable } from "./wording.js";

const OFFLINE_HINT = "To search your own files with no network, use --dir FOLDER.";

function cause({ provider: { name }, error: { message, retryAfterMs } }: Failure): string {
  const named = message.startsWith(`${name} `) ? message : `${name}: ${message}`;
  return retryAfterMs ? `${named} Retry in ${duration(retryAfterMs)}.` : named;
}

function ownError(failure: Failure): WebfetchError {
  const { provider, error } = failure;
  if (provider.supports?.files) return error;
  const hint = isUnreachable(error.code) ? `${error.hint} ${OFFLINE_HINT}` : error.hint;
  return WebfetchError.fromJSON({ ...error.toJSON(), message: cause(failure), hint });
}

function noNetwork(failures: Failure[]): WebfetchError {
  const names = failures.map(({ provider }) => provider.name).join(", ");
  const proxy = failures.find(({ error }) => error.code === "proxy_failed")?.error;
  const reason = (proxy ?? failures[0]?.error)?.message;
  const fix = proxy?.hint ?? "Check the network connection, or set HTTPS_PROXY behind a proxy.";
  return new WebfetchError(
    "no_network",
    `No search provider can be reached (${names}). ${reason}`,
    {
      hint: `${fix} ${OFFLINE_HINT}`,
    },
  );
}

/** The error for a search that no provider answered. */
export function searchError(outcomes: Outcome[]): WebfetchError {
  const failures = outcomes.filter(isFailure);
  const [only] = outcomes.length === 1 ? failures : [];
  // One server that refuses the connection is more likely down than the network is.
  const isOffline = only
    ? ["dns_failure", "no_network"].includes(only.error.code)
    : failures.every(({ error }) => isUnreachable(error.code));
  if (isOffline) return noNetwork(failures);
  if (only) return ownError(only);

  const causes = outcomes.map((outcome) =>
    isAnswer(outcome)
      ? (outcome.notes[0] ?? `${outcome.provider.name} has nothing on it.`)
      : cause(outcome),
  );
  const retryable = failures.filter(({ error }) => error.retryable);
  const soonest = Math.min(...retryable.map(({ error }) => error.retryAfterMs ?? 0));
  const waits = failures.flatMap(({ error }) => error.retryAfterMs ?? []);
  const lasting = failures.filter(({ error }) => !error.retryable);
  const hints = (lasting.length > 0 ? lasting : failures.slice(0, 1)).map(
    ({ error }) => error.hint,
  );
  return new WebfetchError(
    "all_providers_failed",
    `No search provider answered. ${causes.join(" ")}`,
    {
      hint: [...new Set(hints)].join(" "),
      retryable: retryable.length > 0,
      retryAfterMs: waits.length > 0 && soonest > 0 ? Math.min(...waits) : undefined,
    },
  );
}
