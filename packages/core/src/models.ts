export interface Embedder {
  /** Names the model: vectors from different models can't be compared. */
  readonly id: string;
  /** One vector of unit length for each text. */
  embed(texts: string[], options: { signal: AbortSignal }): Promise<Float32Array[]>;
}

/** A second opinion on a shortlist of passages. If it rejects or is late, the lexical order stands. */
export interface Scorer {
  /**
   * The log-odds that each passage answers the query: above 0 is likely, below -8 hardly.
   * Passages come best first. A scorer that is short of time may score only the first few, and one
   * that can't judge the language returns none.
   */
  score(query: string, passages: string[], options: ScoreOptions): Promise<number[]>;
}

export interface ScoreOptions {
  signal: AbortSignal;
  /** When `signal` will fire, in epoch milliseconds. */
  deadline: number;
}
