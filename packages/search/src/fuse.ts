import type { Hit } from "@webfetch/core";
import { pageKey, withoutTracking } from "./urls.js";

/** The usual constant of reciprocal rank fusion. It keeps one first place from outvoting agreement. */
const RANK_OFFSET = 60;

function merged(first: Hit, second: Hit): Hit {
  const date = first.date ?? second.date;
  const text = first.text ?? second.text;
  return {
    url: first.url,
    title: first.title || second.title,
    snippet: second.snippet.length > first.snippet.length ? second.snippet : first.snippet,
    ...(date && { date }),
    ...(text && { text }),
  };
}

/** Merges ranked lists by reciprocal rank, each page once. Ties go to the earlier list. */
export function fuse(lists: Hit[][]): Hit[] {
  const pages = new Map<string, { hit: Hit; score: number }>();
  for (const list of lists) {
    const counted = new Set<string>();
    for (const found of list) {
      const hit = { ...found, url: withoutTracking(found.url) };
      const key = pageKey(hit.url);
      const vote = counted.has(key) ? 0 : 1 / (RANK_OFFSET + counted.add(key).size);
      const known = pages.get(key) ?? { hit, score: 0 };
      pages.set(key, { hit: merged(known.hit, hit), score: known.score + vote });
    }
  }
  return [...pages.values()].sort((a, b) => b.score - a.score).map(({ hit }) => hit);
}
