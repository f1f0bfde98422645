const SECOND = 1000;
const MINUTE = 60 * SECOND;
export const HOUR: number = 60 * MINUTE;
const DAY = 24 * HOUR;

export interface Limit {
  requests: number;
  perMs: number;
}

export interface Reply {
  status?: number;
  headers?: Record<string, string>;
  body?: unknown;
}

/** How a keyless service answers, and when it refuses. */
export interface Service {
  limits: Limit[];
  /** How long it should be left alone after a refusal, if that does not say. */
  restMs?: number;
  results(url: string): Reply;
  refusal(waitSeconds: number): Reply;
}

const tooMany = (seconds: number, body: unknown): Reply => ({
  status: 429,
  headers: { "retry-after": String(seconds) },
  body,
});

const rpc = (message: object): object => ({ jsonrpc: "2.0", id: 1, ...message });

/** Parallel and Tavily publish no figure, so they are given a small one. */
const ASSUMED: Limit[] = [{ requests: 20, perMs: HOUR }];

export const SERVICES: Record<string, Service> = {
  duckduckgo: {
    limits: [{ requests: 7, perMs: DAY }],
    restMs: 15 * MINUTE,
    results: (url) => ({
      body: `<div class="web-result"><a class="result__a" href="${url}">A town</a></div>`,
    }),
    refusal: () => ({ status: 202, body: '<form id="challenge-form"></form>' }),
  },
  keenable: {
    limits: [
      { requests: 10, perMs: SECOND },
      { requests: 1000, perMs: HOUR },
    ],
    results: (url) => ({ body: { results: [{ url }] } }),
    refusal: (seconds) =>
      tooMany(seconds, { code: `public_rate_limit_${seconds > 1 ? "hourly" : "per_second"}` }),
  },
  parallel: {
    limits: ASSUMED,
    results: (url) => ({ body: rpc({ result: { structuredContent: { results: [{ url }] } } }) }),
    refusal: (seconds) => tooMany(seconds, ""),
  },
  exa: {
    limits: [
      { requests: 2, perMs: SECOND },
      { requests: 50, perMs: DAY },
    ],
    results(url) {
      const content = [{ type: "text", text: JSON.stringify({ results: [{ url }] }) }];
      return { body: `data: ${JSON.stringify(rpc({ result: { content } }))}\n\n` };
    },
    refusal: (seconds) => tooMany(seconds, rpc({ error: { code: -32000, message: "Rate limit" } })),
  },
  tavily: {
    limits: ASSUMED,
    results: (url) => ({ body: { results: [{ url }] } }),
    refusal: (seconds) => ({
      status: 429,
      body: { error: { code: "hourly_cap_reached", retry_after_seconds: seconds } },
    }),
  },
  wikipedia: {
    limits: [{ requests: 10, perMs: MINUTE }],
    results: (url) => ({
      body: { query: { search: [{ title: url.split("/").at(-1) }] } },
    }),
    refusal: (seconds) => tooMany(seconds, ""),
  },
};
