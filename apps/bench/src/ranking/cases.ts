import type { Page, Scorer } from "@webfetch/core";
import { extract } from "@webfetch/fetch-extract";
import { callTool, composeResult, searchRequest, type ToolPipeline } from "@webfetch/tools";
import { holdsAnswer } from "../recall/measure.js";
import { loadPage, type Question, SETS } from "../recall/questions.js";
import { replayedUrl } from "../recall/replay-server.js";
import { type Example, fitWeights } from "./fit.js";
import { type Analysis, analyze, choosePassages, type Weights } from "./internals.js";

/** A question with its pages read and searched, ready to be ranked under any weights. */
export interface Case {
  question: Question;
  pages: Page[];
  analysis: Analysis;
  fold: number;
}

const FOLDS = 5;
const ORIGIN = "http://127.0.0.1:40000";
/** Its articles carry no licence, so nothing that ships is fitted on them. */
const NEVER_FITTED = "realtimeqa";

/** The translations of one question share a fold. */
function foldOf({ id }: Question): number {
  const key = id.replace(/^xquad-\w\w-/, "");
  return (
    [...key].reduce((hash, character) => (hash * 31 + character.charCodeAt(0)) % 1_000_003, 0) %
    FOLDS
  );
}

export async function prepareCases(questions: Question[]): Promise<Case[]> {
  const extracted = new Map<string, Page | undefined>();
  const cases: Case[] = [];
  for (const question of questions) {
    const pages: Page[] = [];
    for (const [position, result] of question.results.entries()) {
      if (!extracted.has(result.path)) {
        const { bytes, contentType } = loadPage(result);
        extracted.set(
          result.path,
          await extract(bytes, { url: result.url, contentType }).catch(() => undefined),
        );
      }
      const page = extracted.get(result.path);
      const url = replayedUrl(ORIGIN, result, position);
      if (page)
        pages.push({
          url,
          title: page.title || result.title,
          date: page.date,
          blocks: page.blocks,
        });
    }
    cases.push({
      question,
      pages,
      analysis: analyze(pages, question.query),
      fold: foldOf(question),
    });
  }
  return cases;
}

function examplesOf(cases: Case[]): (Example & { fold: number })[] {
  const sizeOf = (set: string): number =>
    cases.filter(({ question }) => question.set === set).length;
  return cases
    .filter(({ question }) => question.set !== NEVER_FITTED)
    .map(({ question, analysis, fold }) => ({
      fold,
      // Between one vote a question and one vote a set. Model-written questions count for less.
      weight: (SETS.includes(question.set) ? 10 : 4) / Math.sqrt(sizeOf(question.set)),
      candidates: analysis.candidates.map(({ unit, features }) => ({
        features,
        holdsAnswer: holdsAnswer(unit.text, question),
      })),
    }));
}

/** Weights fitted on everything, and for each fold, weights that never saw its questions. */
export function fitFolds(cases: Case[]): { shipped: Weights; byFold: Weights[] } {
  const examples = examplesOf(cases);
  const without = (fold: number): Weights =>
    fitWeights(examples.filter((example) => example.fold !== fold));
  return {
    shipped: fitWeights(examples),
    byFold: Array.from({ length: FOLDS }, (_, fold) => without(fold)),
  };
}

/** The tool's reply to a case, had the ranker these weights. */
export async function replyWith(
  { question, pages, analysis }: Case,
  weights: Weights,
  maxTokens: number,
  scorer?: Scorer,
): Promise<string> {
  const readings = pages.map((page) => ({
    hit: { ...page, snippet: "" },
    page: { ...page, cached: false },
  }));
  const search: ToolPipeline["search"] = (query) =>
    composeResult(
      searchRequest(query, { maxTokens }),
      { providers: ["searxng"], notes: [], cached: false, readings },
      (_, budget) =>
        choosePassages(analysis, weights, { ...budget, scorer, scorerTimeoutMs: 60_000 }),
    );
  const input = { query: question.query, max_tokens: maxTokens };
  return (await callTool("web_search", input, { pipeline: { search } as ToolPipeline })).text;
}
