import type { Pace, PaceState } from "@webfetch/core";
import { type Cooldown, cooldownOf, type Health, healthAfter, type Result } from "./cooldown.js";
import type { Quota } from "./quota-headers.js";

// Pure changes to one provider's shared state. A request holds one of the pace's slots from when
// it is sent until `perMs` after it has ended. Counting from the end, when the engine has surely
// seen it, means that no delay in a process or on the network can bunch requests up.

/** A request is taken to have ended after this long, in case its process died. */
const LEASE_MS = 5000;
const ANNOUNCED_PACE_MS = 24 * 3_600_000;
/** For a while after an unpaced provider has throttled us, so that waiting calls don't stampede. */
const CAUTIOUS = { requests: 1, perMs: 1000, forMs: 15_000 };
const SLOT = "slot:";

export interface Paces {
  /** The user's, which beats what the engine announces. */
  chosen?: Pace;
  declared?: Pace;
}

export interface Ticket {
  id: string;
  /** No other provider is left, so a cooldown that only saves time is ignored. */
  lastResort: boolean;
}

/** `isRoutine`: unpaced and healthy, so a good reply leaves nothing to record. */
export type Admission =
  | { kind: "go"; isProbe: boolean; isRoutine: boolean }
  | { kind: "busy"; until: number }
  | { kind: "cooldown"; cooldown: Cooldown };

function paceOf(state: PaceState, { chosen, declared }: Paces, now: number): Pace | undefined {
  const { requests, perMs, paceUntil = 0 } = state;
  const learned = requests && perMs && paceUntil > now ? { requests, perMs } : undefined;
  return chosen ?? learned ?? declared;
}

function without(state: PaceState, drop: (name: string, value: number) => boolean): PaceState {
  return Object.fromEntries(Object.entries(state).filter(([name, value]) => !drop(name, value)));
}

export function admission(state: PaceState, paces: Paces, ticket: Ticket, now: number): Admission {
  const cooldown = cooldownOf(state);
  const holds = cooldown && (cooldown.binding || !ticket.lastResort);
  if (holds && (cooldown.until > now || (state.probeUntil ?? 0) > now))
    return { kind: "cooldown", cooldown };

  const pace = paceOf(state, paces, now);
  const held = Object.entries(state).flatMap(([name, until]) =>
    name.startsWith(SLOT) && until > now ? until : [],
  );
  if (pace && held.length >= Math.floor(pace.requests)) {
    return { kind: "busy", until: Math.min(...held, now + pace.perMs) };
  }
  return {
    kind: "go",
    isProbe: Boolean(holds && !cooldown.isPause),
    isRoutine: !pace && !cooldown && !state.strikes,
  };
}

export function admit(
  state: PaceState,
  paces: Paces,
  { id, isProbe }: { id: string; isProbe: boolean },
  now: number,
): PaceState {
  const next = without(state, (name, until) => name.startsWith(SLOT) && until <= now);
  const pace = paceOf(state, paces, now);
  if (pace) next[SLOT + id] = now + LEASE_MS + pace.perMs;
  if (isProbe) next.probeUntil = now + LEASE_MS;
  return next;
}

export interface Ending {
  id: string;
  isProbe: boolean;
  quota: Quota;
  /** Absent if the request was called off, which says nothing about the provider. */
  result?: Result;
}

export function release(state: PaceState, paces: Paces, ending: Ending, now: number): PaceState {
  const { strikes, restFrom, restUntil, cause, ...next } = state;
  const before: Health = { strikes, restFrom, restUntil, cause };
  const { id, isProbe, quota, result } = ending;
  const health = result ? healthAfter(before, result, now) : before;

  if (quota.pace) Object.assign(next, quota.pace, { paceUntil: now + ANNOUNCED_PACE_MS });
  else if (result?.error?.code === "provider_throttled" && !paceOf(next, paces, now)) {
    const { forMs, ...pace } = CAUTIOUS;
    Object.assign(next, pace, { paceUntil: (health.restUntil ?? now) + forMs });
  }
  const pace = paceOf(next, paces, now);
  if (pace) next[SLOT + id] = now + pace.perMs;
  if (isProbe) delete next.probeUntil;
  return without({ ...next, ...health }, (_, value) => value === undefined);
}
