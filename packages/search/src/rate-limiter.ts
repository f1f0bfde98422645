import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { type CallContext, createSlots, type PaceState } from "@webfetch/core";
import { type Cooldown, cooldownOf, type Result } from "./cooldown.js";
import type { UpdatePace } from "./fallback-pacer.js";
import {
  type Admission,
  admission,
  admit,
  type Paces,
  release,
  type Ticket,
} from "./pace-state.js";
import type { Quota } from "./quota-headers.js";

/** Another process may free a slot or end a probe at any moment. */
const POLL_MS = 100;
/** The longest wait for a turn while another provider could be asked instead. */
const PATIENCE_MS = 1000;

export interface Permit {
  kind: "go";
  /** Must be called once the request has ended. Resolves to the cooldown that is then in force. */
  leave(quota: Quota, result?: Result): Promise<Cooldown | undefined>;
}

export type Refusal = Exclude<Admission, { kind: "go" }>;

export interface WaitOptions {
  /** No other provider is left, so the call queues, and a short cooldown is waited out. */
  lastResort: boolean;
  /** The latest time worth sending at, in epoch milliseconds. */
  sendBy: number;
}

/** Waits for a turn at one provider, or says why there will be none in time. */
export type RateLimiter = (wait: WaitOptions, context: CallContext) => Promise<Permit | Refusal>;

/** A cooldown is waited out only if that leaves as long again for the search and its pages. */
export function isShort(cooldown: Cooldown, sendBy: number): boolean {
  const now = Date.now();
  return (
    cooldown.until <= now ||
    (cooldown.code === "provider_throttled" && cooldown.until - now < (sendBy - now) / 2)
  );
}

/** A quota header that was obeyed in good time is just the pace. */
export function isPace(refusal: Refusal): boolean {
  if (refusal.kind === "busy") return true;
  return refusal.cooldown.isPause && refusal.cooldown.code === "provider_throttled";
}

function endOf(refusal: Refusal): number {
  return refusal.kind === "busy" ? refusal.until : refusal.cooldown.until;
}

function isWorthWaiting(refusal: Refusal, { lastResort, sendBy }: WaitOptions): boolean {
  if (Date.now() >= sendBy) return false;
  if (lastResort && refusal.kind === "cooldown") return isShort(refusal.cooldown, sendBy);
  return isPace(refusal) && endOf(refusal) < sendBy;
}

export function createRateLimiter(key: string, paces: Paces, updatePace: UpdatePace): RateLimiter {
  /** Calls with nowhere else to go take their turns in order, and only the first of them polls. */
  const line = createSlots(1);
  let waiting = 0;

  /** Changes the shared state, and resolves to what the change's last run concluded. */
  async function update<T>(
    emit: CallContext["emit"],
    step: (state: PaceState, now: number) => [PaceState, T],
  ): Promise<T> {
    let conclusion: T | undefined;
    const change = (state: PaceState): PaceState => {
      const [next, value] = step(state, Date.now());
      conclusion = value;
      return next;
    };
    await updatePace(key, change, emit);
    return conclusion as T;
  }

  /** One try for a turn. A call that is not next in line learns of a cooldown, but takes no slot. */
  async function tryAcquire(
    ticket: Ticket,
    { emit }: CallContext,
    isNext: boolean,
  ): Promise<Permit | Refusal> {
    const { id } = ticket;
    const verdict = await update(emit, (state, now): [PaceState, Admission] => {
      const found = admission(state, paces, ticket, now);
      if (found.kind !== "go") return [state, found];
      if (!isNext) return [state, { kind: "busy", until: now }];
      return [admit(state, paces, { id, isProbe: found.isProbe }, now), found];
    });
    if (verdict.kind !== "go") return verdict;
    return {
      kind: "go",
      async leave(quota, result) {
        if (verdict.isRoutine && !result?.error && !quota.pace && !quota.waitMs) return undefined;
        return update(emit, (state, now) => {
          const next = release(state, paces, { id, isProbe: verdict.isProbe, quota, result }, now);
          return [next, cooldownOf(next)];
        });
      },
    };
  }

  async function poll(
    ticket: Ticket,
    wait: WaitOptions,
    context: CallContext,
  ): Promise<Permit | Refusal> {
    for (;;) {
      const mayGo = Date.now() < wait.sendBy && (wait.lastResort || waiting === 0);
      const answer = await tryAcquire(ticket, context, mayGo);
      if (answer.kind === "go" || !isWorthWaiting(answer, wait)) return answer;
      const left = endOf(answer) - Date.now();
      await sleep(left > 0 ? Math.min(left, POLL_MS) : POLL_MS, undefined, {
        signal: context.signal,
      });
    }
  }

  return async ({ lastResort, sendBy }, context) => {
    const ticket = { id: randomUUID().slice(0, 8), lastResort };
    const wait = {
      lastResort,
      sendBy: lastResort ? sendBy : Math.min(sendBy, Date.now() + PATIENCE_MS),
    };
    const answer = await tryAcquire(ticket, context, waiting === 0);
    if (answer.kind === "go" || !isWorthWaiting(answer, wait)) return answer;
    if (!lastResort) return waiting > 0 ? answer : poll(ticket, wait, context);
    waiting += 1;
    try {
      return await line(key, context.signal, () => poll(ticket, wait, context));
    } finally {
      waiting -= 1;
    }
  };
}
