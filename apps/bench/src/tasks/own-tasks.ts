import { appendFileSync } from "node:fs";
import { repoPath } from "../paths.js";
import { extractedPage } from "../recall/extracted-pages.js";
import { searchableText } from "../recall/measure.js";
import { linesOf, type Question } from "../recall/questions.js";
import { findPhrase, fingerprintOf } from "./fingerprint.js";
import { resultFor } from "./manuals.js";

export const OWN_TASKS = "own tasks";
/** The kind that was written with its answer in view, and so is too easy to measure by. */
export const LOOKUP = "lookup";

const PATH = repoPath("apps/bench/data/tasks.jsonl");

interface Task {
  site: string;
  kind: string;
  query: string;
  /** The result list. */
  pages: string[];
  needs: string[][];
}

/** Our model-labelled tasks. A phrase that no page holds stays a fingerprint, which no reply holds. */
export async function ownTasks(): Promise<Question[]> {
  const questions: Question[] = [];
  for (const line of linesOf(PATH)) {
    const { site, kind, query, pages, needs }: Task = JSON.parse(line);
    const results = pages.map((page) => resultFor(site, page));
    const texts = (await Promise.all(results.map(extractedPage))).map(searchableText);
    const phraseOf = (fingerprint: string): string =>
      texts.map((text) => findPhrase(fingerprint, text)).find(Boolean) ?? fingerprint;
    const pieces = needs.map((piece) => piece.map(phraseOf));
    questions.push({ set: OWN_TASKS, id: query, query, kind, answers: [], needs: pieces, results });
  }
  return questions;
}

/** Appends tasks whose `needs` are plain phrases. */
export function addTasks(file: string): void {
  const lines = linesOf(file).map((line) => {
    const { site, kind, query, pages, needs }: Task = JSON.parse(line);
    const fingerprints = needs.map((piece) => piece.map(fingerprintOf));
    return `${JSON.stringify({ site, kind, query, pages, needs: fingerprints })}\n`;
  });
  appendFileSync(PATH, lines.join(""));
}
