import { setImmediate } from "node:timers/promises";
import { abortError, type Page } from "@webfetch/core";
import { splitPage } from "./layout/split-page.js";
import type { Layout } from "./layout/types.js";
import { Matcher } from "./query/matcher.js";
import { parseQuery } from "./query/parse-query.js";
import { type Evidence, gatherEvidence } from "./scoring/evidence.js";

const LONGEST_TURN_MS = 25;

/** Finds the query in the pages. */
export function analyze(pages: readonly Page[], text: string): Evidence {
  const query = parseQuery(text);
  const matcher = new Matcher(query);
  const layouts = pages.map((page, position) => splitPage(page, position, matcher));
  return gatherEvidence(layouts, query, matcher);
}

/** The same, but between large pages it lets other calls run. */
export async function analyzeInTurns(
  pages: readonly Page[],
  text: string,
  signal?: AbortSignal,
): Promise<Evidence> {
  const query = parseQuery(text);
  const matcher = new Matcher(query);
  const layouts: Layout[] = [];
  let turnStart = performance.now();
  for (const page of pages) {
    if (performance.now() - turnStart > LONGEST_TURN_MS) {
      await setImmediate();
      turnStart = performance.now();
    }
    if (signal?.aborted) throw abortError(signal);
    layouts.push(splitPage(page, layouts.length, matcher));
  }
  return gatherEvidence(layouts, query, matcher);
}
