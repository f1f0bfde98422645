import { type HttpFields, type HttpResponse, retryAfterMs, WebfetchError } from "@webfetch/core";
import * as v from "valibot";
import { ApiClient } from "../api/api-client.js";
import type { ApiCall, ApiOptions, Quota } from "../api/api-handler.js";

export interface Reply<T> {
  data: T;
  /** After redirects, which is where a moved repository or issue now is. */
  url: string;
  /** The address of the next page, if there is one. */
  next?: string;
}

/** All of a list, or as much as came before a `failure`. */
export interface Listing<T> {
  items: T[];
  failure?: WebfetchError;
}

const NAME = "GitHub's API";
const ADVICE = "WEBFETCH_GITHUB_TOKEN raises the quota.";
/** What GitHub asks for when a secondary limit names no time. */
const THROTTLE_MS = 60_000;
/** Of 100 each. GitHub ends a thread at 2,500 comments. */
const MAX_PAGES = 30;
const SHORTEST_TOKEN = 8;

const RateLimit = v.object({
  resources: v.object({
    core: v.object({ limit: v.number(), remaining: v.number(), reset: v.optional(v.number()) }),
  }),
});

export const isNotFound = (thrown: unknown): boolean =>
  WebfetchError.from(thrown).code === "not_found";

/** By the server's own clock, which ours may be far from. */
function msUntilReset({ headers }: HttpResponse): number {
  const now = Date.parse(headers.date ?? "") || Date.now();
  return Math.max(1000, Number(headers["x-ratelimit-reset"]) * 1000 - now) || THROTTLE_MS;
}

function nextPage({ headers, url }: HttpResponse): string | undefined {
  const link = /<([^<>]+)>\s*;\s*rel="?next\b/.exec(headers.link ?? "")?.[1];
  if (!link || !URL.canParse(link, url)) return undefined;
  const [next, current] = [new URL(link, url), new URL(url)];
  // A proxy passes on GitHub's own addresses, but the token goes only where it was meant to.
  return (next.origin === current.origin ? next : Object.assign(current, { search: next.search }))
    .href;
}

export class GitHubClient {
  readonly #api: ApiClient;
  readonly #base: URL;
  readonly #token?: string;
  readonly #advice?: string;

  constructor(options: ApiOptions) {
    const { githubUrl = "https://api.github.com", githubToken: token } = options;
    this.#base = new URL(githubUrl.replace(/\/*$/, "/"));
    this.#token = token;
    this.#advice = token ? undefined : ADVICE;
    const identity = { name: NAME, baseUrl: this.#base.href, token, advice: this.#advice };
    this.#api = new ApiClient(identity, options);
  }

  /** `path` is under the base address, or is the `url` or `next` of an earlier reply. */
  async get<T>(
    path: string,
    schema: v.GenericSchema<unknown, T>,
    call: ApiCall,
    params?: HttpFields,
  ): Promise<Reply<T>> {
    await this.#api.limits.wait(call);
    const response = await this.#send(path, call, params);
    const text = new TextDecoder().decode(this.redact(response.body));
    return { data: this.#api.parse(schema, text), url: response.url, next: nextPage(response) };
  }

  async list<T>(
    path: string,
    item: v.GenericSchema<unknown, T>,
    call: ApiCall,
  ): Promise<Listing<T>> {
    const items: T[] = [];
    let next: string | undefined = `${path}?per_page=100`;
    try {
      for (let pages = 0; next && pages < MAX_PAGES; pages++) {
        const reply: Reply<T[]> = await this.get(next, v.array(item), call);
        items.push(...reply.data);
        next = reply.next;
      }
    } catch (thrown) {
      if (call.signal.aborted) throw thrown;
      return { items, failure: WebfetchError.from(thrown) };
    }
    if (!next) return { items };
    const message = `The limit is ${MAX_PAGES} pages of them.`;
    return { items, failure: new WebfetchError("too_large", message, { hint: "Open the page." }) };
  }

  async rawFile(path: string, params: HttpFields, call: ApiCall): Promise<Uint8Array> {
    await this.#api.limits.wait(call);
    return (await this.#send(path, call, params, "application/vnd.github.raw+json")).body;
  }

  /** Asking is free, so it is done even when the quota is spent. */
  async quota(call: ApiCall): Promise<Quota> {
    const { resources } = this.#api.parse(RateLimit, (await this.#send("rate_limit", call)).text());
    const { reset, ...left } = resources.core;
    return { ...left, renewsAt: reset && reset * 1000, period: "an hour", advice: this.#advice };
  }

  /** A thread or a file may quote the very token that reads it. */
  redact(bytes: Uint8Array): Uint8Array {
    const [token = "", buffer] = [
      this.#token,
      Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length),
    ];
    if (token.length < SHORTEST_TOKEN || !buffer.includes(token)) return bytes;
    return Buffer.from(buffer.toString("latin1").replaceAll(token, "[redacted]"), "latin1");
  }

  async #send(
    path: string,
    call: ApiCall,
    params?: HttpFields,
    accept = "application/vnd.github+json",
  ): Promise<HttpResponse> {
    const { username, password } = this.#base;
    const url = Object.assign(new URL(path, this.#base), { username, password }).href;
    const headers = {
      accept,
      "x-github-api-version": "2022-11-28",
      ...(this.#token && { authorization: `Bearer ${this.#token}` }),
    };
    const response = await this.#api.send({ url, params, headers }, call);
    const limited = await this.#recordLimits(response, call);
    if (response.status === 200) return response;
    throw limited ?? this.#failure(response);
  }

  /** Returns the error, if a limit is why the request was refused. */
  async #recordLimits(response: HttpResponse, call: ApiCall): Promise<WebfetchError | undefined> {
    const { status, headers } = response;
    const { limits } = this.#api;
    const isSpent = headers["x-ratelimit-remaining"] === "0";
    const spent = isSpent ? await limits.start("quota", msUntilReset(response), call) : undefined;
    if (status !== 403 && status !== 429) return undefined;
    const wait = retryAfterMs(headers);
    const isThrottled = status === 429 || /rate limit/i.test(response.text());
    if (wait === undefined && (spent || !isThrottled)) return spent;
    const throttled = await limits.start("throttle", wait ?? THROTTLE_MS, call);
    return spent ?? throttled;
  }

  #failure(response: HttpResponse): WebfetchError {
    const { status } = response;
    const says = (what: string): string => `${NAME} ${what} (HTTP ${status}).`;
    if (status === 401 && this.#token) {
      return new WebfetchError("invalid_setting", says("refused WEBFETCH_GITHUB_TOKEN"), {
        hint: "It may have expired. Replace it, or leave it unset.",
        status,
      });
    }
    if (status === 404 || status === 410) {
      const access = this.#token
        ? "WEBFETCH_GITHUB_TOKEN must have access to it"
        : "set WEBFETCH_GITHUB_TOKEN";
      return new WebfetchError(
        "not_found",
        says(status === 410 ? "says that it is gone" : "did not find it"),
        {
          hint: `Check the address. For a private repository, ${access}.`,
          status,
        },
      );
    }
    if (status !== 403 && status !== 451) return this.#api.failure(response);
    return new WebfetchError("forbidden", says("refused access"), {
      hint: "Try another source.",
      status,
    });
  }
}
