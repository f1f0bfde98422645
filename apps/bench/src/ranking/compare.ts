import type { Scorer } from "@webfetch/core";
import { PEERS, runPeer } from "../peers/run-peers.js";
import { bySet, fixed, isHit, overall, SET_COLUMNS } from "../recall/summary.js";
import { markdownTable } from "../report.js";
import type { Case } from "./cases.js";
import type { Series } from "./chart.js";
import type { Weights } from "./internals.js";
import { baselineOf, type Judged, outOfFold } from "./out-of-fold.js";

export interface Comparison {
  cases: Case[];
  byFold: Weights[];
  scorer?: Scorer;
}

interface Contender {
  name: string;
  colour: string;
  at(budget: number, among: Case[]): Promise<Judged[]>;
}

const BUDGETS = [200, 400, 800, 1600, 3200];
const PEER_COLOURS = ["#d97706", "#9333ea"];

const tokensOf = (outcomes: Judged[]): number =>
  Math.round(overall(outcomes, ({ tokens }) => tokens));
const row = (name: string, budget: number | string, outcomes: Judged[]): (string | number)[] => [
  name,
  budget,
  ...fixed(bySet(outcomes, isHit), 3),
  tokensOf(outcomes),
];
const HEADER = ["", "max_tokens", ...SET_COLUMNS, "tokens used"];

function ours({ byFold, scorer }: Comparison): Contender[] {
  const plain: Contender = {
    name: "webfetch",
    colour: "#2563eb",
    at: (budget, among) => outOfFold(among, byFold, budget),
  };
  if (!scorer) return [plain];
  return [
    plain,
    {
      name: "webfetch with models",
      colour: "#059669",
      at: (budget, among) => outOfFold(among, byFold, budget, scorer),
    },
  ];
}

/** Recall at each budget, for us and for the baseline. */
export async function compareBudgets(
  comparison: Comparison,
): Promise<{ table: string; series: Series[] }> {
  const baseline = baselineOf(comparison.cases);
  const contenders = [
    ...ours(comparison),
    { name: "BM25 baseline", colour: "#6b7280", at: async (budget: number) => baseline(budget) },
  ];
  const rows: (string | number)[][] = [];
  const series: Series[] = [];
  for (const { name, colour, at } of contenders) {
    const points: Series["points"] = [];
    for (const budget of BUDGETS) {
      const outcomes = await at(budget, comparison.cases);
      rows.push(row(name, budget, outcomes));
      points.push([budget, overall(outcomes, isHit)]);
    }
    series.push({ name, colour, points });
  }
  return { table: markdownTable(HEADER, rows), series };
}

/** Each peer on a sample, and webfetch on that sample with the first peer's mean reply size as its budget. */
export async function comparePeers(
  comparison: Comparison,
): Promise<{ table: string; series: Series[] }> {
  const rows: (string | number)[][] = [];
  const series: Series[] = [];
  for (const [place, peer] of PEERS.entries()) {
    const outcomes = await runPeer(peer);
    const name = `${peer.name} ${peer.version}`;
    rows.push(row(name, "its default", outcomes));
    series.push({
      name: `${name} (sample)`,
      colour: PEER_COLOURS[place] ?? "#000",
      points: [[tokensOf(outcomes), overall(outcomes, isHit)]],
    });
    if (place > 0) continue;
    const among = comparison.cases.filter(({ question }) =>
      outcomes.some(({ id }) => id === question.id),
    );
    for (const { name: our, at } of ours(comparison))
      rows.push(row(our, tokensOf(outcomes), await at(tokensOf(outcomes), among)));
  }
  return { table: markdownTable(HEADER, rows), series };
}
