import { type Http, type HttpResponse, WebfetchError } from "@webfetch/core";
import { cleanText } from "../document/clean-text.js";
import type { Fallback } from "./fallback.js";
import { isShareable } from "./is-shareable.js";

export interface JinaOptions {
  /** Optional; it raises the rate limit. */
  jinaApiKey?: string;
  /** Defaults to `https://r.jina.ai/`. */
  jinaReaderUrl?: string;
}

type Fields = Record<string, unknown>;

function failure(reason: string): WebfetchError {
  return new WebfetchError("unreadable", `Jina Reader ${reason}.`, {
    hint: "Check JINA_API_KEY and WEBFETCH_JINA_READER_URL.",
  });
}

function dataOf(response: HttpResponse): Fields {
  if (response.status !== 200) throw failure(`answered with HTTP ${response.status}`);
  try {
    return { ...(response.json() as { data: Fields }).data };
  } catch {
    throw failure("sent a reply that is not JSON");
  }
}

function isoDate(value: unknown): string | undefined {
  if (typeof value !== "string" || Number.isNaN(Date.parse(value))) return undefined;
  return /^\d{4}-\d\d-\d\d/.exec(value)?.[0] ?? new Date(value).toISOString().slice(0, 10);
}

export function createJinaReader(http: Http, options: JinaOptions, maxBytes: number): Fallback {
  const { jinaApiKey, jinaReaderUrl = "https://r.jina.ai/" } = options;
  const headers = {
    accept: "application/json",
    authorization: jinaApiKey ? `Bearer ${jinaApiKey}` : undefined,
    // Asks the service not to keep the page.
    dnt: "1",
  };
  return {
    name: "jina",
    async render({ asked, url, restricted }, { signal }) {
      if (restricted || !isShareable(asked) || !isShareable(url)) {
        throw failure("was not asked, since the address is private or may hold a secret");
      }
      const request = { url: `${jinaReaderUrl.replace(/\/$/, "")}/${url.split("#")[0]}`, headers };
      const response = await http.request(request, { signal, trusted: true, maxBytes });
      const { content, title, publishedTime, warning, httpStatus } = dataOf(response);
      // The service answers 200 even when the site gave it an error page.
      if (/returned error|captcha/i.test(String(warning)) || Number(httpStatus) >= 400) {
        throw failure("was refused too");
      }
      if (typeof content !== "string") throw failure("sent no content");
      return {
        url,
        format: "markdown",
        text: content,
        title: typeof title === "string" ? cleanText(title).replace(/\s+/g, " ") : undefined,
        date: isoDate(publishedTime),
        restricted: false,
      };
    },
  };
}
