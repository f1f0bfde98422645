import { type HttpResponse, retryAfterMs, WebfetchError } from "@webfetch/core";
import { obstacleError } from "../document/obstacle-error.js";

function isPart(headers: HttpResponse["headers"]): boolean {
  const [, last, size] = /^bytes 0-(\d+)\/(\d+)$/i.exec(headers["content-range"] ?? "") ?? [];
  return Number(last) + 1 !== Number(size);
}

function after(waitMs: number): string {
  const seconds = Math.ceil(waitMs / 1000);
  // A wait too long for a date has none.
  const time = new Date(Date.now() + waitMs).toJSON()?.replace(/T(.{8}).*/, " $1 UTC");
  return time ? `in ${seconds} s, at ${time}` : "later";
}

/** The failure that a reply's status and headers amount to, if any. */
export function statusError({
  url,
  status,
  headers,
}: Pick<HttpResponse, "url" | "status" | "headers">): WebfetchError | undefined {
  // These are set on a challenge alone, unlike the headers that merely name a CDN.
  if (headers["cf-mitigated"] === "challenge" || headers["x-amzn-waf-action"]) {
    return obstacleError("blocked", url, status);
  }
  if (status >= 200 && status < 300 && !(status === 206 && isPart(headers))) return undefined;
  const { host } = new URL(url);
  const says = (what: string): string => `${host} ${what} (HTTP ${status}).`;
  const wait = retryAfterMs(headers);
  switch (status) {
    case 206:
      return new WebfetchError("http_error", says("sent only a part of the page"), {
        hint: "Try again, or try another source.",
        retryable: true,
        status,
      });
    case 404:
    case 410:
      return new WebfetchError("not_found", says("has no such page"), {
        hint: "Check the address, or search for the page.",
        status,
      });
    case 401:
    case 403:
    case 451:
      return new WebfetchError("forbidden", says("refused access to the page"), {
        hint: "Try another source. For a site you can log in to, put its cookie in WEBFETCH_HOST_HEADERS.",
        status,
      });
    case 429:
      return new WebfetchError("rate_limited", says("is limiting requests"), {
        hint: `Try again ${wait ? after(wait) : "later"}, or try another source.`,
        retryAfterMs: wait,
        status,
      });
    default: {
      const retryable = status >= 500 || status === 408;
      return new WebfetchError("http_error", says("answered with an error"), {
        hint: retryable ? "Try again later, or try another source." : "Try another source.",
        retryable,
        retryAfterMs: wait,
        status,
      });
    }
  }
}
