import { hash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { type HostCooldowns, untilAborted, WebfetchError } from "@webfetch/core";
import type { ApiCall } from "./api-handler.js";

export interface ApiIdentity {
  /** As a sentence starts with it: "GitHub's API". */
  name: string;
  baseUrl: string;
  token?: string;
  /** How to get a larger quota. */
  advice?: string;
}

/** Why an API may not be asked for a while. */
const REASONS = {
  quota: { code: "rate_limited", says: "has no quota left" },
  throttle: { code: "rate_limited", says: "asked for a pause" },
  timeout: { code: "timeout", says: "did not answer, and is left alone" },
} as const;

type Reason = keyof typeof REASONS;

const MINUTE_MS = 60_000;
const LONGEST_MS = 24 * 60 * MINUTE_MS;
/** A pause that ends sooner is waited out. */
const SHORT_MS = 3000;

function inMemory(): HostCooldowns {
  const ends = new Map<string, number>();
  return {
    until: async (key) => ends.get(key),
    start: async (key, until) => void ends.set(key, until),
  };
}

/** The pauses that one API asked for, shared by all who use it with the same token or with none. */
export class ApiLimits {
  readonly #identity: ApiIdentity;
  readonly #cooldowns: HostCooldowns;
  readonly #account: string;

  constructor(identity: ApiIdentity, cooldowns: HostCooldowns = inMemory()) {
    this.#identity = identity;
    this.#cooldowns = cooldowns;
    this.#account = hash("sha256", JSON.stringify([identity.baseUrl, identity.token]));
  }

  /** Starts a pause, of one `method` or of all, and returns the error for whoever meets it. */
  async start(reason: Reason, ms: number, call: ApiCall, method = ""): Promise<WebfetchError> {
    const key = this.#keyOf(reason, method);
    const until = Date.now() + Math.min(ms, LONGEST_MS);
    const known = (await this.#cooldowns.until(key)) ?? 0;
    if (until > known) await this.#cooldowns.start(key, until);
    const error = this.#error(reason, Math.max(until, known));
    if (reason === "quota" && known < Date.now()) {
      const message = [error.message, this.#identity.advice].filter(Boolean).join(" ");
      call.emit({ type: "warning", message });
    }
    return error;
  }

  /** Resolves once all of `methods` may be asked, or throws if that is not soon. */
  async wait(call: ApiCall, methods: readonly string[] = []): Promise<void> {
    const resume = call.pauseClock?.();
    try {
      const giveUpAt = Math.min(Date.now() + SHORT_MS, (Date.now() + call.deadline) / 2);
      for (let pause = await this.#longest(methods); pause; pause = await this.#longest(methods)) {
        if (pause.until > giveUpAt) throw this.#error(pause.reason, pause.until);
        await untilAborted(sleep(Math.max(1, pause.until - Date.now())), call.signal);
      }
    } finally {
      resume?.();
    }
  }

  async #longest(
    methods: readonly string[],
  ): Promise<{ reason: Reason; until: number } | undefined> {
    const kinds = [
      ...(Object.keys(REASONS) as Reason[]).map((reason) => ({ reason, method: "" })),
      ...methods.map((method) => ({ reason: "throttle" as const, method })),
    ];
    const pauses = await Promise.all(
      kinds.map(async ({ reason, method }) => ({
        reason,
        until: (await this.#cooldowns.until(this.#keyOf(reason, method))) ?? 0,
      })),
    );
    return pauses.filter(({ until }) => until > Date.now()).sort((a, b) => b.until - a.until)[0];
  }

  #keyOf(reason: Reason, method: string): string {
    return `${this.#account} ${reason} ${method}`;
  }

  #error(reason: Reason, until: number): WebfetchError {
    const { name, advice } = this.#identity;
    const { code, says } = REASONS[reason];
    // A time of day, as the message may be stored with a page.
    const time = new Date(Math.ceil(until / MINUTE_MS) * MINUTE_MS).toISOString().slice(11, 16);
    const retryAfterMs = Math.max(0, until - Date.now());
    const retry = `Try again in ${Math.ceil(retryAfterMs / 1000)} s, or try another source.`;
    return new WebfetchError(code, `${name} ${says} until ${time} UTC.`, {
      hint: reason === "quota" && advice ? `${retry} ${advice}` : retry,
      retryAfterMs,
    });
  }
}
