import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { dataPath } from "../paths.js";

/** The sets that ask for one short fact. */
export const FACT_SETS = ["realtimeqa", "wikitables", "webcode", "awsdocs", "xquad"];
/** The sets that need a whole answer, beside `tasks`. */
export const PASSAGE_SETS = ["nq", "timeqa", "pydocs"];

export interface Result {
  url: string;
  title: string;
  /** Its page, which may be gzipped. */
  path: string;
}

export interface Question {
  set: string;
  id: string;
  query: string;
  /** What a task asks for, such as `howto`. */
  kind?: string;
  /** Any one of these will do, if there are no `needs`. */
  answers: string[];
  /** A whole answer holds every piece, by any one of its strings. None: the pages don't answer. */
  needs?: string[][];
  /** The sentences that the pieces come from. */
  evidence?: string[];
  goldUrls?: string[];
  results: Result[];
}

const CONTENT_TYPES: Record<string, string> = {
  html: "text/html",
  md: "text/markdown",
  txt: "text/plain",
};

/** An even spread of `size` items, the same on every run. */
export function spread<T>(items: T[], size = Number.POSITIVE_INFINITY): T[] {
  const share = Math.min(1, size / items.length);
  return items.filter((_, at) => Math.floor((at + 1) * share) > Math.floor(at * share));
}

export const linesOf = (path: string): string[] => readFileSync(path, "utf8").trim().split("\n");

/** A public set's questions, or `sample` of them. */
export function loadQuestions(set: string, sample?: number): Question[] {
  const folder = dataPath("questions", set);
  return spread(linesOf(join(folder, "questions.jsonl")), sample).map((line) => {
    const { id, query, kind, answers, needs, evidence, gold_urls, results } = JSON.parse(line);
    return {
      set,
      id,
      query,
      kind,
      answers,
      needs,
      evidence: needs && evidence,
      goldUrls: gold_urls,
      results: results.map(({ url, title, file }: Record<string, string>) => ({
        url,
        title,
        path: join(folder, "pages", file ?? ""),
      })),
    };
  });
}

export function loadPage({ path }: Result): { bytes: Buffer; contentType: string } {
  const type = CONTENT_TYPES[path.replace(/\.gz$/, "").split(".").at(-1) ?? ""];
  const stored = readFileSync(path);
  return {
    bytes: path.endsWith(".gz") ? gunzipSync(stored) : stored,
    contentType: `${type}; charset=utf-8`,
  };
}
