import { setImmediate } from "node:timers/promises";
import { abortError, type Page } from "@webfetch/core";
import { createMatcher, type Matcher } from "./query/matcher.js";
import { parseQuery, type Query } from "./query/parse-query.js";
import { type Candidate, findCandidates } from "./scoring/candidates.js";
import { type Evidence, gatherEvidence } from "./scoring/evidence.js";
import { splitPage } from "./units/split-page.js";
import type { Source } from "./units/unit.js";

export interface Analysis {
  evidence: Evidence;
  candidates: Candidate[];
}

const LONGEST_TURN_MS = 25;

function conclude(sources: Source[], query: Query, matcher: Matcher): Analysis {
  const evidence = gatherEvidence(sources, query, matcher);
  return { evidence, candidates: findCandidates(sources, evidence) };
}

/** Finds the query in the pages. */
export function analyze(pages: readonly Page[], text: string): Analysis {
  const query = parseQuery(text);
  const matcher = createMatcher(query);
  return conclude(
    pages.map((page, position) => splitPage(page, position, matcher)),
    query,
    matcher,
  );
}

/** The same, but between large pages it lets other calls run. */
export async function analyzeInTurns(
  pages: readonly Page[],
  text: string,
  signal?: AbortSignal,
): Promise<Analysis> {
  const query = parseQuery(text);
  const matcher = createMatcher(query);
  const sources: Source[] = [];
  let turnStart = performance.now();
  for (const page of pages) {
    if (performance.now() - turnStart > LONGEST_TURN_MS) {
      await setImmediate();
      turnStart = performance.now();
    }
    if (signal?.aborted) throw abortError(signal);
    sources.push(splitPage(page, sources.length, matcher));
  }
  return conclude(sources, query, matcher);
}
