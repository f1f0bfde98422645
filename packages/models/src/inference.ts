import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import type { LocalModel } from "./catalog.js";
import type { Setup } from "./protocol.js";

// The runtime is an optional add-on, so the little we use of it is typed here.
type Tokenizer = (text: string, options: object) => object;
type Tensor = { data: Float32Array; dims: number[] };
type Network = (inputs: object) => Promise<Record<string, Tensor>>;
type Loader<T> = { from_pretrained(id: string, options?: object): Promise<T> };

interface Transformers {
  env: {
    allowRemoteModels: boolean;
    allowLocalModels: boolean;
    localModelPath: string;
    useFSCache: boolean;
  };
  AutoTokenizer: Loader<Tokenizer>;
  AutoModel: Loader<Network>;
  AutoModelForSequenceClassification: Loader<Network>;
}

export interface Inference {
  embed?(text: string): Promise<Float32Array>;
  /** The log odds that the passage answers the query. */
  judge?(query: string, passage: string): Promise<number>;
}

const MAX_MODEL_TOKENS = 200;

function meanOfRows({ data, dims }: Tensor): Float32Array {
  const mean = new Float32Array(dims.at(-1) ?? 0);
  data.forEach((value, at) => {
    mean[at % mean.length] = (mean[at % mean.length] ?? 0) + value;
  });
  const length = Math.hypot(...mean) || 1;
  return mean.map((value) => value / length);
}

/** Loads the models from disk. Texts run one at a time: a batch is no faster, and needs padding. */
export async function loadInference({
  runtime,
  folder,
  embedder,
  reranker,
}: Setup): Promise<Inference> {
  const library: Transformers = createRequire(import.meta.url)(runtime);
  Object.assign(library.env, {
    allowRemoteModels: false,
    allowLocalModels: true,
    localModelPath: folder,
    useFSCache: false,
  });
  const threads = Math.min(4, Math.ceil(availableParallelism() / 2));

  async function load({ id, dtype }: LocalModel, loader: Loader<Network>, output: string) {
    const tokenize = await library.AutoTokenizer.from_pretrained(id);
    const network = await loader.from_pretrained(id, {
      dtype,
      session_options: { intraOpNumThreads: threads },
    });
    return async (text: string, pair?: string): Promise<Tensor> => {
      const inputs = tokenize(text, {
        text_pair: pair,
        truncation: true,
        max_length: MAX_MODEL_TOKENS,
      });
      const tensor = (await network(inputs))[output];
      if (!tensor) throw new Error(`${id} has no output named ${output}.`);
      return tensor;
    };
  }

  const encode = embedder && (await load(embedder, library.AutoModel, "last_hidden_state"));
  const classify =
    reranker && (await load(reranker, library.AutoModelForSequenceClassification, "logits"));
  return {
    embed: encode && (async (text) => meanOfRows(await encode(text))),
    judge:
      classify &&
      (async (query, passage) => (await classify(query, passage)).data[0] ?? Number.NaN),
  };
}
