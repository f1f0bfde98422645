import { type HttpFields, retryAfterMs } from "@webfetch/core";
import * as v from "valibot";
import { ApiClient } from "../api/api-client.js";
import type { ApiCall, ApiOptions } from "../api/api-handler.js";

/** `backoff` holds for one method, whatever its ids and site. */
export type Method = "questions/{ids}" | "questions/{ids}/answers" | "answers/{ids}";

export interface Wrapper<Item> {
  items: Item[];
  has_more?: boolean;
  quota_max: number;
  quota_remaining: number;
}

const THROTTLE_VIOLATION = 502;
const THROTTLE_MS = 60_000;
/** A reply does not say when the quota is renewed. The refusal of the next request does. */
const SPENT_MS = 60 * 60_000;
/** The throttle for bursts lasts a few minutes at most, so a longer wait is the day's quota. */
const LONGEST_THROTTLE_MS = 10 * 60_000;

/** What any reply may hold, an error too. */
const Common = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    backoff: v.optional(v.number()),
    quota_remaining: v.optional(v.number()),
    error_id: v.optional(v.number()),
    error_message: v.optional(v.string()),
  }),
);

export class StackExchangeClient {
  readonly #api: ApiClient;
  readonly #baseUrl: string;

  constructor(options: ApiOptions) {
    const given = options.stackexchangeUrl ?? "https://api.stackexchange.com";
    this.#baseUrl = `${given.replace(/(\/2\.\d)?\/*$/, "")}/2.3`;
    this.#api = new ApiClient({ name: "Stack Exchange's API", baseUrl: this.#baseUrl }, options);
  }

  /** To be awaited before `get`. Requests that are only of use together wait together. */
  wait(methods: readonly Method[], call: ApiCall): Promise<void> {
    return this.#api.limits.wait(call, methods);
  }

  async get<Item>(
    { method, ids, params }: { method: Method; ids: readonly number[]; params: HttpFields },
    item: v.GenericSchema<unknown, Item>,
    call: ApiCall,
  ): Promise<Wrapper<Item>> {
    const { limits } = this.#api;
    const url = `${this.#baseUrl}/${method.replace("{ids}", ids.join(";"))}`;
    const response = await this.#api.send({ url, params: { ...params, pagesize: 100 } }, call);
    const text = response.text();
    const common = v.safeParse(Common, text);
    const {
      backoff,
      quota_remaining,
      error_id,
      error_message = "",
    } = common.success ? common.output : {};
    if (backoff) await limits.start("throttle", backoff * 1000, call, method);
    if (error_id === THROTTLE_VIOLATION || response.status === 429) {
      const seconds = Number(/(\d+) seconds/.exec(error_message)?.[1]);
      const ms = seconds * 1000 || retryAfterMs(response.headers) || THROTTLE_MS;
      throw await limits.start(ms > LONGEST_THROTTLE_MS ? "quota" : "throttle", ms, call);
    }
    if (quota_remaining !== undefined && quota_remaining <= 0)
      await limits.start("quota", SPENT_MS, call);
    if (response.status !== 200 || error_id) throw this.#api.failure(response);
    const wrapper = v.object({
      items: v.array(item),
      has_more: v.optional(v.boolean()),
      quota_max: v.optional(v.number(), 0),
      quota_remaining: v.optional(v.number(), 0),
    });
    return this.#api.parse(wrapper, text);
  }
}
