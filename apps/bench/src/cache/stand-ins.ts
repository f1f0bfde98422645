import { type CachedSource, type CachedSourceOptions, createCachedSource } from "@webfetch/cache";
import type { CallContext } from "@webfetch/core";

const HITS = Array.from({ length: 10 }, (_, at) => ({
  url: `https://example.org/${at}`,
  title: `Result ${at}`,
  snippet: "A snippet of the usual length. ".repeat(5),
}));

export const UNBOUNDED: CallContext = {
  signal: new AbortController().signal,
  deadline: Number.POSITIVE_INFINITY,
  emit: (event) => {
    if (event.type === "warning") throw new Error(event.message);
  },
};

/** The real cache over an engine that answers at once, for measures of the cache alone. */
export function cacheAlone(options: Pick<CachedSourceOptions, "store" | "embedder">): CachedSource {
  const noPages = (): Promise<never> => Promise.reject(new Error("No page is read here."));
  return createCachedSource({
    ...options,
    scope: "",
    searcher: {
      id: "bench",
      search: async () => ({ hits: HITS, providers: ["bench"], notes: [] }),
    },
    reader: { read: noPages, revalidate: noPages },
  });
}
