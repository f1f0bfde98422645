import type { ErrorCode } from "./errors.js";

/** What the stages report. An event is sent when its step ends; `ms` is how long the step took. */
export type WebfetchEvent =
  /** One provider answered, failed, or was passed over (`ms` is then 0). */
  | { type: "provider"; provider: string; ms: number; hits: number; error?: ErrorCode }
  /** The hit list is known, and its pages are about to be read. */
  | { type: "hits"; count: number; from: HitSource }
  | { type: "fetch"; url: string; ms: number; bytes: number }
  | { type: "extract"; url: string; ms: number }
  /** What became of one hit's page. */
  | { type: "page"; url: string; ms: number; fate: PageFate; error?: ErrorCode }
  /** Progress of asking a site, in pages. It may stop before `total`. */
  | { type: "site"; done: number; total: number }
  | { type: "rank"; ms: number; reranked: boolean; picks: RankedPick[] }
  /** Progress of indexing local folders, in files. */
  | { type: "index"; done: number; total: number }
  /** A use of the cache failed. Only a pipeline's own listener hears it, for its metrics. */
  | { type: "cache_error"; access: "read" | "write" }
  /** Something an operator should know that did not fail the call. */
  | { type: "warning"; message: string };

export type HitSource = "provider" | "cache" | "similar" | "stale" | "offline";

export type PageFate = "read" | "cached" | "stale" | "failed" | "skipped";

/** Why one sentence, row or item was chosen. */
export interface RankedPick {
  url: string;
  text: string;
  score: number;
  reasons: string[];
}
