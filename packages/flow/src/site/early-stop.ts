import type { LinkChoice, SearchResult } from "@webfetch/core";
import { locate } from "./scope.js";

const SURE = 0.9;
/** After this many links, one as likely as the best source's no longer keeps the reading going. */
const PATIENCE = 20;

/**
 * Reading stops when the ranker is sure, and the link to its best source stood out from those that
 * are left. Being sure alone often ends with half of a comparison.
 */
export class EarlyStop {
  readonly #chances = new Map<string | undefined, number>();

  constructor(private readonly folder: string) {}

  noteFollowed(links: LinkChoice[]): void {
    for (const { id, chance } of links) this.#chances.set(id, chance);
  }

  /** False if no ranking could end the reading, which saves making one. */
  isPossible(next: LinkChoice[]): boolean {
    return this.#standsOut(1, next);
  }

  isEnough({ confidence = 0, sources: [best] }: SearchResult, next: LinkChoice[]): boolean {
    if (!best || confidence < SURE) return false;
    // The first page, or the end of a redirect, had no link of its own.
    return this.#standsOut(this.#chances.get(locate(best.url, this.folder)?.id) ?? 1, next);
  }

  #standsOut(chance: number, [next]: LinkChoice[]): boolean {
    return (next?.chance ?? 0) < (chance * this.#chances.size) / PATIENCE;
  }
}
