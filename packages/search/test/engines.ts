import type { EngineReply } from "@webfetch/core/testing";
import { createHttp } from "@webfetch/http";
import { searxng } from "@webfetch/provider-searxng";
import { callContext, sendReply, serve } from "#test-support";
import { createSearch } from "../src/index.js";

export const found = (...urls: string[]): EngineReply => ({
  body: { results: urls.map((url) => ({ url, title: url })) },
});

export const HANG = (): Promise<never> => new Promise(() => {});

/** A SearXNG-shaped server, and a provider for it under any name. */
export async function engine(
  name: string,
  reply: EngineReply | (() => EngineReply | Promise<EngineReply>),
  traits = {},
) {
  const server = await serve(async (_, response) =>
    sendReply(response, typeof reply === "function" ? await reply() : reply),
  );
  return { ...server, provider: { ...searxng({ baseUrl: server.url }), name, ...traits } };
}

/** Answers 429 to any request beyond `limit` in a second, and counts those. */
export function rateLimit(
  limit: number,
  answer: EngineReply,
  refusal: EngineReply = { status: 429 },
) {
  const times: number[] = [];
  const limiter = {
    refused: 0,
    reply(): EngineReply {
      const now = Date.now();
      if (times.filter((time) => now - time < 1000).length < limit)
        return times.push(now) ? answer : refusal;
      limiter.refused += 1;
      return refusal;
    },
  };
  return limiter;
}

export function searchWith(members, options = {}) {
  const providers = members.map((member) => member.provider ?? member);
  const searcher = createSearch({ providers, http: createHttp(), ...options });
  const search = (query = {}, context = callContext()) =>
    searcher.search({ query: "q", count: 10, ...query }, context);
  return Object.assign(search, { id: searcher.id });
}
