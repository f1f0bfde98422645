import type { LocalModel } from "./catalog.js";

/** What the child process is started with, as its one argument. */
export interface Setup {
  runtime: string;
  folder: string;
  embedder?: LocalModel;
  reranker?: LocalModel;
}

export type Job =
  | { type: "load" }
  | { type: "embed"; texts: string[] }
  | { type: "score"; query: string; passages: string[]; stopAt: number };

export interface Results {
  load: undefined;
  embed: Float32Array[];
  score: number[];
}

export type ToChild = { id: number; job: Job } | { id: number; job?: undefined; cancel: true };

export interface FromChild {
  id: number;
  result?: Results[keyof Results];
  error?: string;
}
