import { writeFileSync } from "node:fs";
import { repoPath } from "../../paths.js";
import { FOLD_MODELS_PATH } from "../fold-models.js";
import {
  Forest,
  type ForestData,
  isSettled,
  Layout,
  type Lexicons,
  lexiconsOf,
  type ModelData,
  PageFeatures,
  type Row,
  ScoreFeatures,
  type Unit,
} from "../internals.js";
import { FOLD_COUNT, type LabelledPage } from "../labelled-pages.js";
import { type Example, examplesOf, labelOf, wordWeight } from "./examples.js";
import { LexiconCounts } from "./lexicon-counts.js";
import { TrainingTable } from "./training-table.js";

const WEIGHTS_PATH = repoPath("packages/fetch-extract/src/html/model/weights.generated.json");
const CREDIT =
  "Trained on WCXB by Murrough Foley, CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/).";

function ofFold<T>(items: T[], fold: number): T {
  const item = items[fold];
  if (item === undefined) throw new Error(`Nothing was fitted for fold ${fold}.`);
  return item;
}

function layoutOf({ document, page }: Example, lexicons: Lexicons[]): Layout {
  return new Layout(
    document.parsed.root,
    document.drafts,
    document.clues,
    ofFold(lexicons, page.fold),
  );
}

function addRows(
  table: TrainingTable,
  example: Example,
  units: Unit[],
  rowOf: (unit: Unit) => Row,
): void {
  const weight = wordWeight(example);
  for (const unit of units) {
    const { words, share } = labelOf(example, unit.draft);
    table.add(example.page.fold, share, (words + 1) * weight, () => rowOf(unit));
  }
}

function fitFirstPass(pages: LabelledPage[], lexicons: Lexicons[], python: string): ForestData[] {
  const table = new TrainingTable("first");
  for (const example of examplesOf(pages)) {
    const layout = layoutOf(example, lexicons);
    const features = new PageFeatures(layout);
    addRows(table, example, layout.units, (unit) => features.of(unit));
  }
  return table.fit(python);
}

function fitSecondPass(
  pages: LabelledPage[],
  lexicons: Lexicons[],
  firstPass: Forest[],
  python: string,
): ForestData[] {
  const table = new TrainingTable("second");
  for (const example of examplesOf(pages)) {
    const layout = layoutOf(example, lexicons);
    const features = new PageFeatures(layout);
    const forest = ofFold(firstPass, example.page.fold);
    for (const unit of layout.units)
      unit.probability = forest.probability(features.of(unit).values);
    const scores = new ScoreFeatures(layout);
    const open = layout.units.filter((unit) => !isSettled(unit.probability));
    addRows(table, example, open, (unit) => scores.append(unit, features.of(unit)));
  }
  return table.fit(python);
}

/**
 * Fits the shipped model and one for each fold. Every stage learns from inputs that were computed
 * without the page's own fold, as they will be for a page that the model has never seen.
 */
export function train(pages: LabelledPage[], python: string): void {
  console.error("Counting words…");
  const counts = new LexiconCounts();
  for (const example of examplesOf(pages)) if (example.isOriginal) counts.add(example);
  const words = Array.from({ length: FOLD_COUNT + 1 }, (_, fold) => counts.lexicons(fold));
  const lexicons = words.map(lexiconsOf);
  console.error("Fitting the first pass…");
  const first = fitFirstPass(pages, lexicons, python);
  console.error("Fitting the second pass…");
  const second = fitSecondPass(
    pages,
    lexicons,
    first.map((data) => new Forest(data)),
    python,
  );
  const models = words.map((lexicon, fold): ModelData & { credit: string } => ({
    credit: CREDIT,
    ...lexicon,
    firstPass: ofFold(first, fold),
    secondPass: ofFold(second, fold),
  }));
  writeFileSync(WEIGHTS_PATH, `${JSON.stringify(models.pop())}\n`);
  writeFileSync(FOLD_MODELS_PATH, `${JSON.stringify(models)}\n`);
}
