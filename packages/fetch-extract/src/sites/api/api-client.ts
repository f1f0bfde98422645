import { type HttpRequest, type HttpResponse, WebfetchError } from "@webfetch/core";
import * as v from "valibot";
import { PAGE_TIMEOUT_MS } from "../../formats/table.js";
import { withPageTimeout } from "../../reader/page-timeout.js";
import { textLimit } from "../../reader/size-limits.js";
import type { ApiCall, ApiOptions } from "./api-handler.js";
import { type ApiIdentity, ApiLimits } from "./api-limits.js";

const TRY_LATER = "Try again later, or try another source.";
const NO_ANSWER_MS = 60_000;
/** The share of a page's time that is kept for using the replies that did come. */
const RESERVED_SHARE = 1 / 16;

/** Requests to one site's API. Its error texts are never repeated: they could hold the token. */
export class ApiClient {
  readonly limits: ApiLimits;
  readonly #name: string;
  readonly #options: ApiOptions;

  constructor(identity: ApiIdentity, options: ApiOptions) {
    this.limits = new ApiLimits(identity, options.apiCooldowns);
    this.#name = identity.name;
    this.#options = options;
  }

  /** Resolves for any status. A redirect to another origin is not followed. */
  async send(request: HttpRequest, call: ApiCall): Promise<HttpResponse> {
    const { http, pageTimeoutMs = PAGE_TIMEOUT_MS } = this.#options;
    // Half, so that the web page can still be read if the API hangs.
    const usual = pageTimeoutMs / 2;
    const ms = Math.min(usual, call.deadline - Date.now() - pageTimeoutMs * RESERVED_SHARE);
    const limit = textLimit(this.#options);
    if (ms <= 0) throw this.#timeout();
    try {
      const response = await withPageTimeout(call, { ms, what: "It" }, ({ signal, pauseClock }) =>
        http.request(request, { signal, pauseClock, trusted: true, maxBytes: limit.bytes }),
      );
      call.onReply?.(response.body.length);
      return response;
    } catch (thrown) {
      if (call.signal.aborted) throw thrown;
      const error = WebfetchError.from(thrown);
      if (error.code === "too_large") throw limit.refusal();
      if (error.code !== "timeout") {
        const message = `${this.#name} can't be reached (${error.code}).`;
        throw WebfetchError.fromJSON({ ...error.toJSON(), message });
      }
      if (ms === usual && !error.local) await this.limits.start("timeout", NO_ANSWER_MS, call);
      throw this.#timeout(error.local);
    }
  }

  parse<T>(schema: v.GenericSchema<unknown, T>, text: string): T {
    const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
    if (result.success) return result.output;
    throw new WebfetchError("http_error", `${this.#name} sent a reply of an unknown form.`, {
      hint: TRY_LATER,
      retryable: true,
    });
  }

  /** For a status that the API's own contract gives no meaning. */
  failure({ status }: HttpResponse): WebfetchError {
    const isRedirect = status >= 300 && status < 400;
    const problem = isRedirect ? "redirects to another host" : "answered with an error";
    return new WebfetchError("http_error", `${this.#name} ${problem} (HTTP ${status}).`, {
      hint: TRY_LATER,
      retryable: status >= 500,
      status,
    });
  }

  #timeout(local?: boolean): WebfetchError {
    return new WebfetchError("timeout", `${this.#name} did not answer in time.`, {
      hint: "Try again, or raise WEBFETCH_PAGE_TIMEOUT_MS.",
      local,
    });
  }
}
