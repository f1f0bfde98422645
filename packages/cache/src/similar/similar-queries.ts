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

type EmbedderLoader = () => Promise<Embedder | undefined>;

function cosine(
  a: Float32Array = new Float32Array(),
  b: Float32Array = new Float32Array(),
): number {
  return a.reduce((sum, value, at) => sum + value * (b[at] ?? 0), 0);
}

function keyOf(filters: string, topic: string): string {
  return PREFIX.wording + fingerprint(filters, topic);
}

/** Earlier queries, filed by topic so that a lookup costs the same however many there are. */
export class SimilarQueries {
  readonly #store: TolerantStore;
  readonly #embedder?: EmbedderLoader;

  constructor(store: TolerantStore, embedder?: EmbedderLoader) {
    this.#store = store;
    this.#embedder = embedder;
  }

  async add(filters: string, query: string, keepMs: number, to: Listener): Promise<void> {
    const key = keyOf(filters, topicOf(readWording(query)));
    const queries = [...new Set([query, ...(await this.#filedUnder(key, to))])];
    await this.#store.set(key, encodeJson(queries.slice(0, QUERIES_PER_TOPIC)), { keepMs }, to);
  }

  /** The earlier queries that ask the same, surest first. The model is asked last, if at all. */
  async *matching(filters: string, query: string, context: CallContext): AsyncIterable<string> {
    const wording = readWording(query);
    const filed = await this.#filedUnder(keyOf(filters, topicOf(wording)), context);
    yield* filed.filter(
      (earlier) => earlier !== query && compareWording(wording, readWording(earlier)) === "same",
    );
    const byModel = (bounded: CallContext): Promise<string[]> =>
      this.#agreedByModel(filters, query, bounded);
    // A model that is slow or broken only costs a match.
    if (this.#embedder) yield* await withDeadline(context, MODEL_WAIT, byModel).catch(() => []);
  }

  async #agreedByModel(filters: string, query: string, context: CallContext): Promise<string[]> {
    const embedder = await this.#embedder?.();
    if (!embedder) return [];
    const { areSynonyms, neighbouringTopics } = await import("./thesaurus.js");
    const wording = readWording(query);
    const topics = new Set([topicOf(wording), ...neighbouringTopics(wording)]);
    const filed = await Promise.all(
      [...topics].map((topic) => this.#filedUnder(keyOf(filters, topic), context)),
    );
    const close = filed
      .flat()
      .filter((earlier) => compareWording(wording, readWording(earlier), areSynonyms) === "close");
    if (close.length === 0) return [];
    const [asked, ...others] = await embedder.embed([query, ...close], { signal: context.signal });
    return close.filter((_, at) => cosine(asked, others[at]) >= AGREEMENT);
  }

  async #filedUnder(key: string, to: Listener): Promise<string[]> {
    return (await this.#store.get(key, decodeJson<string[]>, to)) ?? [];
  }
}
