import type { ServerContext } from "@modelcontextprotocol/server";
import type { WebfetchEvent } from "webfetch";

const INDEX_STEPS = 20;

/** A listener that reports one call's steps to the client, if it asked for them. */
export function progressListener({ mcpReq }: ServerContext): (event: WebfetchEvent) => void {
  const progressToken = mcpReq._meta?.progressToken;
  let progress = 0;
  let pages = 0;
  let indexStep = -1;

  function describe(event: WebfetchEvent): string | undefined {
    switch (event.type) {
      case "index": {
        const step = Math.floor((event.done / event.total) * INDEX_STEPS);
        if (step === indexStep) return undefined;
        indexStep = step;
        return `Indexed ${event.done} of ${event.total} files`;
      }
      case "provider":
        return event.error ? `${event.provider} failed (${event.error})` : undefined;
      case "hits":
        return `Results found: ${event.count}`;
      case "fetch":
        return `Pages fetched: ${++pages}`;
      case "site":
        return `Pages tried: ${event.done} of at most ${event.total}`;
      case "rank":
        return "Passages chosen";
      default:
        return undefined;
    }
  }

  return (event) => {
    const message = describe(event);
    if (progressToken === undefined || !message) return;
    const params = { progressToken, progress: ++progress, message };
    // This fails only when the client has gone, which also cancels the call.
    mcpReq.notify({ method: "notifications/progress", params }).catch(() => {});
  };
}
