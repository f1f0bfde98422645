import { resolve } from "node:path";
import { type Embedder, type Scorer, WebfetchError } from "@webfetch/core";
import { createHttp, type HttpClient } from "@webfetch/http";
import { findModel, ROLES } from "./catalog.js";
import { type Download, downloadModel } from "./download.js";
import { isEnglish } from "./is-english.js";
import { ModelHost } from "./model-host.js";
import { findRuntime, installCommand } from "./runtime.js";

export interface ModelsOptions {
  /** Where models are kept, each under its name on the hub. */
  folder: string;
  /** Default: `https://huggingface.co`. */
  hubUrl?: string;
  http?: HttpClient;
}

export interface ModelsStatus {
  folder: string;
  /** The command that adds transformers.js, while it is missing. */
  installRuntime?: string;
  /** The names of the models that are there. */
  embedder?: string;
  reranker?: string;
}

export interface LoadedModels {
  /** The reranker, or failing that the embedder. It passes on what is not English. */
  scorer: Scorer;
  embedder?: Embedder;
  /** Resolves once the models are in memory; rejects if they can't be loaded. */
  ready(signal: AbortSignal): Promise<void>;
}

export interface Models {
  status(): ModelsStatus;
  /** Downloads the models that are missing, and resolves to the failures. */
  pull(options?: Pick<Download, "signal" | "onProgress">): Promise<WebfetchError[]>;
  /** Starts loading what is there. Nothing, if the runtime or both models are missing. */
  load(): LoadedModels | undefined;
  close(): void;
}

/** Time for the last passage and the way back, so that a partial answer arrives before the deadline. */
const RETURN_MS = 120;

function clientsOf(host: ModelHost, embedderId: string | undefined): LoadedModels {
  return {
    scorer: {
      score: async (query, passages, { signal, deadline }) =>
        isEnglish(query, passages)
          ? host.run({ type: "score", query, passages, stopAt: deadline - RETURN_MS }, signal)
          : [],
    },
    embedder: embedderId
      ? { id: embedderId, embed: (texts, { signal }) => host.run({ type: "embed", texts }, signal) }
      : undefined,
    ready: (signal) => host.run({ type: "load" }, signal),
  };
}

/** An embedder and a reranker that run on this machine. */
export function localModels(options: ModelsOptions): Models {
  const { hubUrl = "https://huggingface.co", http = createHttp() } = options;
  const folder = resolve(options.folder);
  let running: { host: ModelHost; clients: LoadedModels } | undefined;

  function close(): void {
    running?.host.close();
    running = undefined;
  }

  return {
    status: () => ({
      folder,
      installRuntime: findRuntime(folder) ? undefined : installCommand(folder),
      embedder: findModel(folder, "embedder")?.id,
      reranker: findModel(folder, "reranker")?.id,
    }),
    async pull(progress) {
      const failures: WebfetchError[] = [];
      for (const role of ROLES.filter((each) => !findModel(folder, each))) {
        try {
          await downloadModel(role, {
            http,
            hubUrl: hubUrl.replace(/\/+$/, ""),
            folder,
            ...progress,
          });
          close();
        } catch (error) {
          failures.push(WebfetchError.from(error));
          // With no reply at all, the next model would only meet the same wait.
          if (failures.at(-1)?.status === undefined) break;
        }
      }
      return failures;
    },
    load() {
      if (!running) {
        const [embedder, reranker] = ROLES.map((role) => findModel(folder, role));
        const runtime = (embedder || reranker) && findRuntime(folder);
        if (!runtime) return undefined;
        const host = new ModelHost({ runtime, folder, embedder, reranker });
        running = { host, clients: clientsOf(host, embedder?.id) };
      }
      running.host.start();
      return running.clients;
    },
    close,
  };
}
