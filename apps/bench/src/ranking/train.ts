import { readFileSync, writeFileSync } from "node:fs";
import { repoPath, scratchPath } from "../paths.js";
import { loadQuestions, spread } from "../recall/questions.js";
import { OWN_TASKS, ownTasks } from "../tasks/own-tasks.js";
import { type Case, prepareCases, withoutGold } from "./cases.js";
import {
  analyze,
  confidenceRows,
  createReading,
  judge,
  loadWordVectors,
  Meaning,
  type Model,
  type ModelData,
  modelOf,
  type Network,
  type NetworkData,
  networkOf,
  scorePassages,
  unitCandidates,
} from "./internals.js";
import { createLabeller } from "./labels.js";
import { TrainingTable } from "./training-table.js";

type Passes = Omit<ModelData, "confidence">;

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
  "train-selqa": { weight: 0.6, sample: 900 },
  "train-qacc": { weight: 0.5 },
};
/** How many questions of each set the confidence learns from. It sees no page's length, so real queries can join. */
const CONFIDENCE_SAMPLES: Record<string, number> = {
  [OWN_TASKS]: 1700,
  "train-nq": 2000,
  "train-selqa": 200,
};
const OTHER_SAMPLES = 120;
const ABOUT =
  "Fitted by `npm run bench -- train-ranker` on model-labelled tasks, and on WikiTableQuestions (Pasupat and Liang, CC BY-SA 4.0), " +
  "XQuAD (DeepMind, CC BY-SA 4.0), TimeQA (BSD-3-Clause), SelQA (Apache-2.0), QACC (CC BY-SA 3.0), Natural Questions (CC BY-SA), APIBench-Q (Peng et al.; titles CC BY-SA), " +
  "exa-labs/benchmarks (MIT) and siagholami/aws-documentation (CC BY 4.0).";
const FOLD_MODELS = scratchPath("ranking", "folds.json");

export async function trainingCases(): Promise<Case[]> {
  const sets = Object.entries(SETS).map(([set, { sample }]) =>
    set === OWN_TASKS ? ownTasks() : loadQuestions(set, sample),
  );
  return prepareCases((await Promise.all(sets)).flat());
}

const placeOf = ({ question: { set }, fold }: Case, weight = SETS[set]?.weight ?? 0) => ({
  set,
  fold,
  weight,
});

/** The second pass learns from first-pass scores that were fitted without the question's fold. */
export async function fitPasses(cases: Case[]): Promise<Passes[]> {
  const vectors = await loadWordVectors();
  // Each case is read twice, as all the readings together would not fit in memory.
  const read = ({ pages, question }: Case, network: Network) => {
    const evidence = analyze(pages, question.query);
    const reading = createReading(evidence, new Meaning(vectors, evidence.query));
    const ranked = scorePassages(evidence, reading, network, new Set());
    return { evidence, reading, ranked, labelOf: createLabeller(question) };
  };
  const first = new TrainingTable("passages");
  const reached = cases.filter((each) => {
    const { reading, ranked, labelOf } = read(each, () => []);
    const rows = ranked.map((row) => ({ ...row, label: labelOf(row.passage) }));
    const isReached = rows.some(({ label }) => label > 0);
    if (isReached) first.add(placeOf(each), reading.terms, rows);
    return isReached;
  });
  console.error(`Fitting the first pass on ${reached.length} of ${cases.length} questions…`);
  const passages = first.fit();

  const firstPass = passages.map(networkOf);
  const second = new TrainingTable("units");
  for (const each of reached) {
    const { evidence, reading, ranked, labelOf } = read(each, firstPass[each.fold] as Network);
    const rows = unitCandidates(ranked, evidence, reading, new Set()).map((row) => ({
      ...row,
      label: labelOf(row.unit.passage, row.unit),
    }));
    if (rows.some(({ label }) => label > 0)) second.add(placeOf(each), reading.terms, rows);
  }
  console.error("Fitting the second pass…");
  return second.fit().map((units, fold) => ({ passages: passages[fold] as NetworkData, units }));
}

/** A question as it is and without its answer; every fifth also on one page, as `fetch_url` asks. */
function variantsOf(each: Case, at: number): Case[] {
  if (each.gold.length === 0) return each.question.needs?.length === 0 ? [each] : [];
  const without = withoutGold(each);
  const alone = (from?: Case, pages = from?.pages): Case[] =>
    from && pages && at % 5 === 0 ? [{ ...from, pages: pages.slice(0, 1) }] : [];
  return [each, ...(without ? [without] : []), ...alone(each, each.gold), ...alone(without)];
}

/** A row's label says that it answers. Where an answer is there but no leader holds it, any may. */
export async function fitConfidence(cases: Case[], passes: Passes[]): Promise<NetworkData[]> {
  const models = passes.map(({ passages, units }) => ({
    passages: networkOf(passages),
    units: networkOf(units),
    confidence: () => [],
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
  for (const each of sampled.flatMap(variantsOf)) {
    const { scored, evidence, reading, missing } = await judge(
      analyze(each.pages, each.question.query),
      models[each.fold] as Model,
    );
    if (scored.length === 0) continue;
    const labelOf = createLabeller(each.question);
    const rows = confidenceRows(scored, evidence, missing);
    const holding = scored.slice(0, rows.length).map(({ unit }) => labelOf(unit.passage, unit) > 0);
    const labelled = rows.map((row, at) => ({
      ...row,
      label: Number(each.gold.length > 0 && (holding[at] || !holding.includes(true))),
    }));
    table.add(placeOf(each, 1), reading.terms, labelled);
  }
  console.error("Fitting the confidence…");
  return table.fit();
}

export function saveModels(fitted: ModelData[]): void {
  const shipped = JSON.stringify({ about: ABOUT, ...fitted.at(-1) });
  writeFileSync(repoPath("packages/rank/src/scoring/model.generated.json"), `${shipped}\n`);
  writeFileSync(FOLD_MODELS, JSON.stringify(fitted.slice(0, -1)));
}

/** Fits the networks that ship, and for each fold, ones that never saw its sites. */
export async function trainRanker(): Promise<void> {
  const cases = await trainingCases();
  const passes = await fitPasses(cases);
  const confidence = await fitConfidence(cases, passes);
  saveModels(
    passes.map((each, fold) => ({ ...each, confidence: confidence[fold] as NetworkData })),
  );
}

export function foldModels(): Model[] {
  try {
    return (JSON.parse(readFileSync(FOLD_MODELS, "utf8")) as ModelData[]).map(modelOf);
  } catch (cause) {
    throw new Error("There are no models for the folds. Run train-ranker first.", { cause });
  }
}
