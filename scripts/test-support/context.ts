import type { CallContext, WebfetchEvent } from "@webfetch/core";

/** The context of one call, which also records the events sent to it. */
export function callContext(
  overrides: Partial<CallContext> = {},
): CallContext & { events: WebfetchEvent[] } {
  const events: WebfetchEvent[] = [];
  return {
    signal: new AbortController().signal,
    deadline: Date.now() + 30_000,
    emit: (event) => void events.push(event),
    events,
    ...overrides,
  };
}
