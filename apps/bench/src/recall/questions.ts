import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { dataPath } from "../paths.js";

export const SETS = ["realtimeqa", "wikitables", "webcode", "awsdocs", "xquad"];

export interface Result {
  url: string;
  title: string;
  file: string;
}

export interface Question {
  set: string;
  id: string;
  query: string;
  answers: string[];
  results: Result[];
}

const CONTENT_TYPES: Record<string, string> = { html: "text/html", md: "text/markdown", txt: "text/plain" };

/** A set's questions, or an even spread of `sample` of them. Fields that reveal the answer are dropped. */
export function loadQuestions(set: string, sample = Number.POSITIVE_INFINITY): Question[] {
  const lines = readFileSync(dataPath("questions", set, "questions.jsonl"), "utf8").trim().split("\n");
  const share = Math.min(1, sample / lines.length);
  return lines
    .filter((_, at) => Math.floor((at + 1) * share) > Math.floor(at * share))
    .map((line) => {
      const { id, query, answers, results } = JSON.parse(line) as Question;
      return { set, id, query, answers, results: results.map(({ url, title, file }) => ({ url, title, file })) };
    });
}

export function loadPage(set: string, file: string): { bytes: Buffer; contentType: string } {
  const type = CONTENT_TYPES[file.split(".").at(-2) ?? ""];
  return { bytes: gunzipSync(readFileSync(dataPath("questions", set, "pages", file))), contentType: `${type}; charset=utf-8` };
}
