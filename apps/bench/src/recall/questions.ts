import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { dataPath } from "../paths.js";

export const SETS = ["realtimeqa", "wikitables", "webcode", "awsdocs", "xquad"];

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
  answers: string[];
  results: Result[];
}

const CONTENT_TYPES: Record<string, string> = {
  html: "text/html",
  md: "text/markdown",
  txt: "text/plain",
};

/** A set's questions, or an even spread of `sample` of them. Fields that reveal the answer are dropped. */
export function loadQuestions(set: string, sample = Number.POSITIVE_INFINITY): Question[] {
  const folder = dataPath("questions", set);
  const lines = readFileSync(join(folder, "questions.jsonl"), "utf8").trim().split("\n");
  const share = Math.min(1, sample / lines.length);
  return lines
    .filter((_, at) => Math.floor((at + 1) * share) > Math.floor(at * share))
    .map((line) => {
      const { id, query, answers, results } = JSON.parse(line);
      return {
        set,
        id,
        query,
        answers,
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

export const allQuestions = (sample?: number): Question[] =>
  SETS.flatMap((set) => loadQuestions(set, sample));
