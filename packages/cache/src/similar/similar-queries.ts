import { type CallContext, type Embedder, withDeadline } from "@webfetch/core";
import { fingerprint, PREFIX } from "../source/keys.js";
import { decodeJson, encodeJson } from "../source/records.js";
import type { Listener, TolerantStore } from "../source/tolerant-store.js";
import { compareWording, topicOf } from "./compare-wording.js";
import { readWording } from "./read-wording.js";

const QUERIES_PER_TOPIC = 8;
const MODEL_WAIT = { ms: 1000, what: "Comparing queries" };
/** The least cosine at which the model agrees that two close wordings ask the same. */
const AGREEMENT = 0.85;

export type EmbedderSource = () => Promise<Embedder | undefined>;

function cosine(a: Float32Array, b: Float32Array): number {
  return a.reduce((sum, value, at) => sum + value * (b[at] ?? 0), 0);
}

/** Earlier queries, filed by topic so that a lookup is one read however many there are. */
export class SimilarQueries {
  readonly #store: TolerantStore;
  readonly #embedder?: EmbedderSource;

  constructor(store: TolerantStore, embedder?: EmbedderSource) {
    this.#store = store;
    this.#embedder = embedder;
  }

  async add(filters: string, query: string, keepMs: number, to: Listener): Promise<void> {
    const key = this.#keyOf(filters, query);
    const queries = [...new Set([query, ...(await this.#filedUnder(key, to))])];
    await this.#store.set(key, encodeJson(queries.slice(0, QUERIES_PER_TOPIC)), { keepMs }, to);
  }

  /** The earlier queries that ask the same, surest first. The model is asked last, if at all. */
  async *matching(filters: string, query: string, context: CallContext): AsyncIterable<string> {
    const wording = readWording(query);
    const close: string[] = [];
    for (const earlier of await this.#filedUnder(this.#keyOf(filters, query), context)) {
      const likeness =
        earlier === query ? "different" : compareWording(wording, readWording(earlier));
      if (likeness === "same") yield earlier;
      if (likeness === "close") close.push(earlier);
    }
    if (close.length > 0) yield* await this.#agreedByModel(query, close, context);
  }

  async #agreedByModel(query: string, close: string[], context: CallContext): Promise<string[]> {
    try {
      return await withDeadline(context, MODEL_WAIT, async ({ signal }) => {
        const embedder = await this.#embedder?.();
        const [asked, ...others] = (await embedder?.embed([query, ...close], { signal })) ?? [];
        return close.filter(
          (_, at) => asked && others[at] && cosine(asked, others[at]) >= AGREEMENT,
        );
      });
    } catch {
      // A model that is slow or broken only costs a match.
      return [];
    }
  }

  async #filedUnder(key: string, to: Listener): Promise<string[]> {
    return (await this.#store.get(key, decodeJson<string[]>, to)) ?? [];
  }

  #keyOf(filters: string, query: string): string {
    return PREFIX.wording + fingerprint(filters, topicOf(readWording(query)));
  }
}
