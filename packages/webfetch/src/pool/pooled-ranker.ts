import type { Page, Ranker, Scorer } from "@webfetch/core";
import { unreadSize, withBlocksOf } from "@webfetch/core/page";
import type { Pool } from "./pool.js";
import { serveScorer } from "./scorer-port.js";

/** About how much text the pages hold, in characters. */
export function sizeOf(pages: readonly Page[]): number {
  let size = 0;
  for (const page of pages) {
    // About half of the bytes are text.
    size += unreadSize(page) / 2;
    for (const block of unreadSize(page) ? [] : page.blocks)
      size += block.type === "table" ? block.rows.length * 100 : block.text.length;
  }
  return size;
}

/** A caller's page may carry views of itself, which a copy would compute. */
const ranked = (page: Page): Page =>
  withBlocksOf(page, { url: page.url, title: page.title, date: page.date });

/** The built-in ranker, on the pool's threads. */
export function pooledRanker(pool: Pool, scorer?: Scorer, scorerTimeoutMs?: number): Ranker {
  return {
    async rank({ pages, labelCost, nextCost: _, ...request }, { signal, deadline, emit }) {
      const served = scorer && serveScorer(scorer, signal);
      const job = {
        ...request,
        pages: pages.map(ranked),
        labelCosts: pages.map(labelCost),
        deadline,
        scorerPort: served?.port,
        scorerTimeoutMs,
      };
      const { excerpts, next, events, ...rest } = await pool
        .run("rank", job, { signal, size: sizeOf(pages), port: served?.port })
        .finally(served?.close);
      events.forEach(emit);
      const withPage = <T extends { page: number }>(each: T): Omit<T, "page"> & { page: Page } => ({
        ...each,
        page: pages[each.page] as Page,
      });
      return { ...rest, excerpts: excerpts.map(withPage), next: next && withPage(next) };
    },
    looksAnswered: (pages, query) =>
      pool.run("looksAnswered", { pages: pages.map(ranked), query }, { size: sizeOf(pages) }),
  };
}
