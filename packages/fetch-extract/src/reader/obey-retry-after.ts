import { type HostCooldowns, type HttpResponse, retryAfterMs } from "@webfetch/core";
import type { HttpClient } from "@webfetch/http";

const TOO_MANY_REQUESTS = 429;
/** However long a host asks for, one request a day does no harm. */
const LONGEST_COOLDOWN_MS = 24 * 60 * 60 * 1000;

/** What the host would say again. */
function stillLimited(url: string, until: number): HttpResponse {
  return {
    url,
    status: TOO_MANY_REQUESTS,
    headers: { "retry-after": String(Math.max(0, until - Date.now()) / 1000) },
    body: new Uint8Array(),
    restricted: false,
    text: () => "",
    json: () => JSON.parse(""),
  };
}

/** `http`, but a host that answered 429 with `Retry-After` gets no request, nor redirect, till then. */
export function obeyRetryAfter(http: HttpClient, cooldowns: HostCooldowns): HttpClient {
  return {
    ...http,
    async request(request, options) {
      let standIn: HttpResponse | undefined;
      async function beforeHop(url: string): Promise<void> {
        const resume = options.pauseClock?.();
        const until = await cooldowns.until(new URL(url).host).finally(resume);
        if (until === undefined) return options.beforeHop?.(url);
        standIn = stillLimited(url, until);
        throw new Error("The host is in a cooldown.");
      }
      const response = await http
        .request(request, { ...options, beforeHop })
        .catch((error: unknown) => standIn ?? Promise.reject(error));
      const isNewLimit = response !== standIn && response.status === TOO_MANY_REQUESTS;
      const wait = isNewLimit && retryAfterMs(response.headers);
      if (wait) {
        const until = Date.now() + Math.min(wait, LONGEST_COOLDOWN_MS);
        await cooldowns.start(new URL(response.url).host, until);
      }
      return response;
    },
  };
}
