import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { dataPath } from "../paths.js";
import type { Question } from "../recall/questions.js";

const PAGES_A_SEARCH = 10;

/** Searches of ten real web pages each, from the extraction set, asking for the title of one. */
export function ordinarySearches(): Question[] {
  const lines = gunzipSync(readFileSync(dataPath("extraction/wcxb/labels.jsonl.gz")))
    .toString()
    .trim()
    .split("\n");
  const pages = lines.map((line) => {
    const { url, title, file } = JSON.parse(line);
    return { url: url || file, title: title ?? "", path: dataPath("extraction/wcxb/pages", file) };
  });
  // The set is sorted by page type, so each search takes its pages from all over it.
  const count = Math.floor(pages.length / PAGES_A_SEARCH);
  return Array.from({ length: count }, (_, search) => {
    const results = pages.filter((_page, at) => at % count === search).slice(0, PAGES_A_SEARCH);
    return {
      set: "ordinary",
      id: String(search),
      query: results.find(({ title }) => title)?.title ?? "",
      answers: [],
      results,
    };
  });
}
