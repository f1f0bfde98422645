import { readFileSync, writeFileSync } from "node:fs";
import { repoPath, scratchPath } from "../paths.js";
import { loadQuestions, spread } from "../recall/questions.js";
import { OWN_TASKS, ownTasks } from "../tasks/own-tasks.js";
import { type Case, prepareCases, withoutGold } from "./cases.js";
import {
  analyze,
  confidenceFeatures,
  createMeaning,
  createReading,
  type Features,
  judge,
  loadWordVectors,
  type Model,
  modelOf,
  scorePassages,
  type TreesData,
  treesOf,
  unitCandidates,
} from "./internals.js";
import { createLabeller } from "./labels.js";
import { TrainingTable } from "./training-table.js";

type Fitted = Record<keyof Model, TreesData>;

/**
 * What a question of each set counts for, and how many are taken. Not realtimeqa, whose articles
 * carry no licence; nor the Natural Questions, where a page's length gives the answer away.
 */
export const SETS: Record<string, { weight: number; sample?: number }> = {
  [OWN_TASKS]: { weight: 1.5 },
  tasks: { weight: 1.5 },
  pydocs: { weight: 1 },
  webcode: { weight: 2.5 },
  awsdocs: { weight: 2.5 },
  wikitables: { weight: 3 },
  xquad: { weight: 0.5 },
  timeqa: { weight: 0.5 },
  "train-timeqa": { weight: 0.5, sample: 450 },
  "train-selqa": { weight: 0.6, sample: 700 },
};
/** The share of answerable questions that may be called weak. */
const FALSE_ALARMS = 0.055;
/** How many questions of each set the confidence learns from. It sees no page's length, so real queries can join. */
const CONFIDENCE_SAMPLES: Record<string, number> = {
  [OWN_TASKS]: 1000,
  "train-nq": 700,
  "train-selqa": 200,
};
const OTHER_SAMPLES = 120;
const ABOUT =
  "Fitted by `npm run bench -- train-ranker` on model-labelled tasks, and on WikiTableQuestions (Pasupat and Liang, CC BY-SA 4.0), " +
  "XQuAD (DeepMind, CC BY-SA 4.0), TimeQA (BSD-3-Clause), SelQA (Apache-2.0), Natural Questions (CC BY-SA), APIBench-Q (Peng et al.; titles CC BY-SA), " +
  "exa-labs/benchmarks (MIT) and siagholami/aws-documentation (CC BY 4.0).";
const FOLD_MODELS = scratchPath("ranking", "folds.json");

export async function trainingCases(): Promise<Case[]> {
  const sets = Object.entries(SETS).map(([set, { sample }]) =>
    set === OWN_TASKS ? ownTasks() : loadQuestions(set, sample),
  );
  return prepareCases((await Promise.all(sets)).flat());
}

const placeOf = ({ question, fold }: Case): { fold: number; weight: number } => ({
  fold,
  weight: SETS[question.set]?.weight ?? 0,
});

/** The second pass learns from first-pass scores that were fitted without the question's fold. */
export async function fitPasses(cases: Case[]): Promise<Omit<Fitted, "confidence">[]> {
  const vectors = await loadWordVectors();
  const first = new TrainingTable("passages");
  const read = cases.flatMap((each) => {
    const evidence = analyze(each.pages, each.question.query);
    const reading = createReading(evidence, createMeaning(vectors, evidence.query));
    const shortlisted = scorePassages(evidence, reading, () => 0, new Set());
    const labelOf = createLabeller(each.question);
    const rows = shortlisted.map(({ passage, features }) => ({
      label: labelOf(passage),
      features,
    }));
    if (!rows.some(({ label }) => label > 0)) return [];
    first.add(placeOf(each), rows);
    return { each, evidence, reading, shortlisted, labelOf };
  });
  console.error(`Fitting the first pass on ${read.length} of ${cases.length} questions…`);
  const passages = first.fit();

  const firstPass = passages.map(treesOf);
  const second = new TrainingTable("units");
  for (const { each, evidence, reading, shortlisted, labelOf } of read) {
    for (const entry of shortlisted) entry.score = firstPass[each.fold]?.(entry.features) ?? 0;
    shortlisted.sort((a, b) => b.score - a.score);
    const rows = unitCandidates(shortlisted, evidence, reading, new Set()).map(
      ({ unit, features }) => ({ label: labelOf(unit.passage, unit), features }),
    );
    if (rows.some(({ label }) => label > 0)) second.add(placeOf(each), rows);
  }
  console.error("Fitting the second pass…");
  return second.fit().map((units, fold) => ({ passages: passages[fold] as TreesData, units }));
}

/** A question as it is and without its answer; every fifth also on one page, as `fetch_url` asks. */
function variantsOf(each: Case, at: number): Case[] {
  if (each.gold.length === 0) return each.question.needs?.length === 0 ? [each] : [];
  const without = withoutGold(each);
  const alone = (from?: Case, pages = from?.pages): Case[] =>
    from && pages && at % 5 === 0 ? [{ ...from, pages: pages.slice(0, 1) }] : [];
  return [each, ...(without ? [without] : []), ...alone(each, each.gold), ...alone(without)];
}

/** Its odds are shifted so that the usual threshold gives the wanted share of false alarms, out of fold. */
export async function fitConfidence(
  cases: Case[],
  passes: Omit<Fitted, "confidence">[],
): Promise<TreesData[]> {
  const models = passes.map(({ passages, units }) => ({
    passages: treesOf(passages),
    units: treesOf(units),
    confidence: () => 0,
  }));
  const all = [
    ...cases,
    ...(await prepareCases(loadQuestions("train-nq", CONFIDENCE_SAMPLES["train-nq"]))),
  ];
  const sampled = [...new Set(all.map(({ question }) => question.set))].flatMap((set) =>
    spread(
      all.filter(({ question }) => question.set === set),
      CONFIDENCE_SAMPLES[set] ?? OTHER_SAMPLES,
    ),
  );
  const table = new TrainingTable("confidence");
  const answerable: { fold: number; features: Features }[] = [];
  for (const each of sampled.flatMap(variantsOf)) {
    const { scored, evidence, reading, missing } = await judge(
      analyze(each.pages, each.question.query),
      models[each.fold] as Model,
    );
    if (scored.length === 0) continue;
    const features = confidenceFeatures(scored, evidence, reading, missing);
    table.add({ fold: each.fold, weight: 1 }, [
      { label: Number(each.gold.length > 0), features: [features] },
    ]);
    if (each.gold.length > 0 && each.pages.length > 1)
      answerable.push({ fold: each.fold, features });
  }
  console.error("Fitting the confidence…");
  const fitted = table.fit();
  const trees = fitted.map(treesOf);
  const odds = answerable
    .map(({ fold, features }) => trees[fold]?.([features]) ?? 0)
    .sort((a, b) => a - b);
  const shift = -Number(odds[Math.floor(odds.length * FALSE_ALARMS)]?.toFixed(3));
  return fitted.map((data) => ({ ...data, bias: data.bias + shift }));
}

export function saveModels(fitted: Fitted[]): void {
  const shipped = JSON.stringify({ about: ABOUT, ...fitted.at(-1) });
  writeFileSync(repoPath("packages/rank/src/scoring/trees.generated.json"), `${shipped}\n`);
  writeFileSync(FOLD_MODELS, JSON.stringify(fitted.slice(0, -1)));
}

/** Fits the trees that ship, and for each fold, trees that never saw its sites. */
export async function trainRanker(): Promise<void> {
  const cases = await trainingCases();
  const passes = await fitPasses(cases);
  const confidence = await fitConfidence(cases, passes);
  saveModels(passes.map((each, fold) => ({ ...each, confidence: confidence[fold] as TreesData })));
}

export function foldModels(): Model[] {
  try {
    return (JSON.parse(readFileSync(FOLD_MODELS, "utf8")) as Fitted[]).map(modelOf);
  } catch (cause) {
    throw new Error("There are no models for the folds. Run train-ranker first.", { cause });
  }
}
