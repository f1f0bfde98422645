import type { ErrorCode, WebfetchError } from "@webfetch/core";

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
/** However long an engine asks us to stay away, one probe a day does no harm. */
const LONGEST_COOLDOWN_MS = 24 * HOUR;
/** A wait longer than this is a spent quota, not a rate limit. */
const LONGEST_THROTTLE_MS = HOUR;

interface CooldownRule {
  code: ErrorCode;
  /** Failures in a row that start the cooldown. Each one after that doubles it. */
  after: number;
  firstMs: number;
  longestMs: number;
  /** The engine told us to stop. Other cooldowns only save time, and yield when no provider is left. */
  binding?: true;
}

const FAILING = { after: 2, firstMs: 30 * SECOND, longestMs: 10 * MINUTE };

/** Stores keep a cooldown's cause as its place in this list, so add only at the end. */
const RULES: readonly CooldownRule[] = [
  { code: "provider_failed", ...FAILING },
  { code: "provider_blocked", after: 1, firstMs: 2 * MINUTE, longestMs: HOUR, binding: true },
  { code: "provider_throttled", after: 1, firstMs: 10 * SECOND, longestMs: HOUR, binding: true },
  { code: "provider_quota", after: 1, firstMs: HOUR, longestMs: HOUR, binding: true },
  { code: "provider_auth", ...FAILING, after: 1 },
  { code: "provider_forbidden", ...FAILING, after: 1 },
  { code: "provider_malformed", ...FAILING },
  { code: "timeout", ...FAILING },
];

/** These names are stored, and shared with other releases. */
export type Health = {
  /** Failures in a row. */
  strikes?: number;
  restFrom?: number;
  /** Stays set after the cooldown is over, until a probe succeeds. */
  restUntil?: number;
  cause?: number;
};

export interface Cooldown {
  code: ErrorCode;
  until: number;
  binding: boolean;
  /** Asked for by the headers of a good reply, not caused by a failure. */
  isPause: boolean;
}

function causeOf(code: ErrorCode): number {
  const place = RULES.findIndex((rule) => rule.code === code);
  return Math.max(0, place);
}

export function cooldownOf({ restUntil, strikes, cause = 0 }: Health): Cooldown | undefined {
  if (!restUntil) return undefined;
  const { code = "provider_failed", binding = false } = RULES[cause] ?? {};
  return { code, until: restUntil, binding, isPause: !strikes };
}

export function codeForWait(waitMs: number): ErrorCode {
  return waitMs > LONGEST_THROTTLE_MS ? "provider_quota" : "provider_throttled";
}

function cooldownLength(rule: CooldownRule, strikes: number, askedMs: number | undefined): number {
  const doublings = strikes - rule.after;
  // A block that outlasts its expected length is no likelier to end soon, so that length doubles.
  const firstMs = Math.max(rule.firstMs, rule.code === "provider_blocked" ? (askedMs ?? 0) : 0);
  const grown = doublings < 0 ? 0 : Math.min(firstMs * 2 ** doublings, rule.longestMs);
  // Credit can be added at any time, so a spent quota is probed before its reset.
  if (rule.code === "provider_quota") return Math.min(askedMs ?? grown, grown);
  if (askedMs === undefined) return grown;
  const isExact = rule.code === "provider_throttled" && strikes <= 3;
  return Math.min(isExact ? askedMs : Math.max(askedMs, grown), LONGEST_COOLDOWN_MS);
}

export interface Result {
  sentAt: number;
  /** Absent if the provider answered. */
  error?: Pick<WebfetchError, "code" | "retryAfterMs">;
  /** The wait its headers asked for, which even a good reply can do. */
  waitMs?: number;
}

function startCooldown(code: ErrorCode, ms: number, now: number): Health {
  return { restFrom: now, restUntil: now + ms, cause: causeOf(code) };
}

/** A provider's health once one more request has ended. */
export function healthAfter(
  health: Health,
  { sentAt, error, waitMs }: Result,
  now: number,
): Health {
  // Requests that were already under way when a cooldown began say nothing new, unless they bind.
  const cooldown = sentAt <= (health.restFrom ?? 0) ? cooldownOf(health) : undefined;
  if (!error || error.code === "provider_bad_request") {
    if (cooldown) return health;
    if (!waitMs) return {};
    const code = codeForWait(waitMs);
    return startCooldown(code, Math.min(waitMs, LONGEST_THROTTLE_MS), now);
  }
  const rule = RULES[causeOf(error.code)] as CooldownRule;
  if (cooldown && (cooldown.binding || !rule.binding)) return health;

  const isSameTrouble = (RULES[health.cause ?? 0]?.binding ?? false) === (rule.binding ?? false);
  const strikes = (isSameTrouble ? (health.strikes ?? 0) : 0) + 1;
  const ms = cooldownLength(rule, strikes, error.retryAfterMs);
  if (ms === 0) return { strikes, cause: causeOf(rule.code) };
  // A server that is down and names a time to come back is obeyed like a rate limit.
  const code = !rule.binding && error.retryAfterMs ? "provider_throttled" : rule.code;
  return { strikes, ...startCooldown(code, ms, now) };
}
