import {
  type CallContext,
  type Hit,
  type Http,
  type SearchProvider,
  type SearchQuery,
  WaitClock,
  WebfetchError,
  withDeadline,
} from "@webfetch/core";
import { codeForWait } from "./cooldown.js";
import { applyFilters, canMatch } from "./filters.js";
import type { Answer, Failure, Outcome } from "./outcome.js";
import { type Quota, readQuota } from "./quota-headers.js";
import {
  isPace,
  isShort,
  type Permit,
  type RateLimiter,
  type Refusal,
  type WaitOptions,
} from "./rate-limiter.js";
import { trouble } from "./wording.js";

/** A provider's time ends this long before the call's, so the error can still name each cause. */
const REPORT_MS = 100;
/** The share of a call's remaining time that may be spent in a queue. */
const QUEUE_SHARE = 0.9;
const MAX_NOTES = 3;

export interface PacedProvider {
  provider: SearchProvider;
  limiter: RateLimiter;
}

export interface AskOptions {
  query: SearchQuery;
  http: Http;
  timeoutMs: number;
  lastResort: boolean;
  /** Whether a request that was called off after this long had been outrun by another provider. */
  wasOutrun(ms: number): boolean;
}

interface ReplyInfo {
  notes: string[];
  quota: Quota;
}

function refused(provider: SearchProvider, refusal: Refusal, wait: WaitOptions): Failure {
  const { lastResort, sendBy } = wait;
  const { name } = provider;
  if (refusal.kind === "busy") {
    const error = new WebfetchError(
      "provider_throttled",
      `${name} has too many searches waiting.`,
      {
        hint: "Send fewer searches at once, or add another provider.",
        retryAfterMs: Math.max(0, refusal.until - Date.now()),
      },
    );
    return { provider, error, isBusy: true, mayRecover: !lastResort && refusal.until < sendBy };
  }
  const { cooldown } = refusal;
  const error = new WebfetchError(
    cooldown.code,
    `${name} ${trouble(cooldown.code)} and is cooling down.`,
    {
      hint: "Wait, or add another provider with SEARXNG_URL or an API key.",
      retryAfterMs: Math.max(0, cooldown.until - Date.now()),
    },
  );
  const mayRecover = !cooldown.binding || isShort(cooldown, sendBy);
  return { provider, error, isBusy: isPace(refusal), mayRecover };
}

function send(
  provider: SearchProvider,
  asking: AskOptions,
  replyInfo: ReplyInfo,
  context: CallContext,
): Promise<Hit[]> {
  const left = Math.max(1, context.deadline - Date.now() - REPORT_MS);
  const ms = provider.supports?.files ? left : Math.min(asking.timeoutMs, left);
  return withDeadline(context, { ms, what: provider.name }, (own) =>
    provider.search(asking.query, {
      ...own,
      note: (text) => void replyInfo.notes.push(text),
      async request(request) {
        const response = await asking.http.request(request, { signal: own.signal, trusted: true });
        replyInfo.quota = readQuota(response);
        return response;
      },
    }),
  );
}

function answered(
  provider: SearchProvider,
  query: SearchQuery,
  found: Hit[],
  replyInfo: ReplyInfo,
): Answer {
  const { name, site, supports } = provider;
  const hits = applyFilters(found, query, provider);
  const notes = replyInfo.notes.slice(0, MAX_NOTES);
  if (found.length > 0 && hits.length === 0) {
    notes.push(`None of the hits from ${name} passed the filters.`);
  } else if (query.timeRange && !supports?.timeRange && hits.length > 0) {
    notes.push(`${name} can't filter by date, so undated sources may be older.`);
  }
  return { provider, hits, notes, isConclusive: found.length === 0 && !site && !supports?.files };
}

/** Adds what the headers said: a "rate limit" that lasts for days is a spent quota. */
function withQuota(error: WebfetchError, { waitMs }: Quota, name: string): WebfetchError {
  if (!waitMs || waitMs <= (error.retryAfterMs ?? 0)) return error;
  const data = { ...error.toJSON(), retryAfterMs: waitMs };
  if (error.code !== "provider_throttled" || codeForWait(waitMs) === error.code) {
    return WebfetchError.fromJSON(data);
  }
  return new WebfetchError("provider_quota", `${name} ${trouble("provider_quota")}.`, {
    hint: "Wait for the quota to reset, or use another provider.",
    retryAfterMs: waitMs,
    status: error.status,
  });
}

function tooSlow(name: string): WebfetchError {
  return new WebfetchError("timeout", `${name} ${trouble("timeout")}.`, { hint: "Try again." });
}

async function takeTurn(
  provider: SearchProvider,
  permit: Permit,
  asking: AskOptions,
  context: CallContext,
): Promise<Outcome> {
  const replyInfo: ReplyInfo = { notes: [], quota: {} };
  const sentAt = Date.now();
  const clock = new WaitClock();
  try {
    const found = await send(provider, asking, replyInfo, context).finally(() => clock.stop());
    await permit.leave(replyInfo.quota, { sentAt, waitMs: replyInfo.quota.waitMs });
    return answered(provider, asking.query, found, replyInfo);
  } catch (thrown) {
    if (context.signal.aborted) {
      const error = tooSlow(provider.name);
      await permit.leave(
        {},
        !clock.stalled && asking.wasOutrun(Date.now() - sentAt) ? { sentAt, error } : undefined,
      );
      return { provider, error, mayRecover: false };
    }
    const cause = withQuota(WebfetchError.from(thrown), replyInfo.quota, provider.name);
    // Our own stall or shortage is no strike against the provider.
    const isOurs =
      cause.local || (clock.stalled && ["timeout", "connection_failed"].includes(cause.code));
    const cooldown = await permit.leave(
      replyInfo.quota,
      isOurs ? undefined : { sentAt, error: cause },
    );
    const cooldownMs = cooldown?.binding ? Math.max(0, cooldown.until - Date.now()) : 0;
    const retryAfterMs = Math.max(cause.retryAfterMs ?? 0, cooldownMs) || undefined;
    const namedItsWait = cause.code === "provider_throttled" && cause.retryAfterMs !== undefined;
    return {
      provider,
      error: WebfetchError.fromJSON({ ...cause.toJSON(), retryAfterMs }),
      mayRecover: namedItsWait && (!cooldown || isShort(cooldown, context.deadline)),
    };
  }
}

/** Asks one provider once, when its pace allows. Never rejects. */
export async function ask(
  { provider, limiter }: PacedProvider,
  asking: AskOptions,
  context: CallContext,
): Promise<Outcome> {
  if (!canMatch(provider, asking.query)) {
    const notes = [`${provider.name} does not cover the domains asked for.`];
    return { provider, hits: [], notes, isConclusive: false };
  }
  const sendBy = Date.now() + (context.deadline - Date.now()) * QUEUE_SHARE;
  const wait = { lastResort: asking.lastResort, sendBy };
  const permit = await limiter(wait, context).catch(
    (): Refusal => ({ kind: "busy", until: Date.now() }),
  );
  const sentAt = Date.now();
  const outcome =
    permit.kind === "go"
      ? await takeTurn(provider, permit, asking, context)
      : refused(provider, permit, wait);
  context.emit({
    type: "provider",
    provider: provider.name,
    ms: permit.kind === "go" ? Date.now() - sentAt : 0,
    ...("error" in outcome
      ? { hits: 0, error: outcome.error.code }
      : { hits: outcome.hits.length }),
  });
  return outcome;
}
