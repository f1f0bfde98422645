import { mkdirSync, writeFileSync } from "node:fs";
import type { LinkChoice, LinkRanker, Page } from "@webfetch/core";
import { linksOf } from "@webfetch/core/page";
import { terms } from "@webfetch/core/text";
import { repoPath, scratchPath } from "../paths.js";
import { runTrainingScript } from "../python.js";
import { type Question, spread } from "../recall/questions.js";
import { type Features, linkModelOf, linkRankerWith, locate } from "./internals.js";
import { keptPage, keptStages, mapsOf } from "./kept-stages.js";
import { type Manual, trainingManuals } from "./manuals.js";
import { shareHeld, walk } from "./reach.js";

/** What the link ranker knew before one round. */
interface Round {
  choices: LinkChoice[];
  rows: Map<string, Features>;
  read: Page[];
}

const LEADERS = 20;
const OTHERS = 12;
/** What a page is worth for its link to the answer: if none was known, or none that stood out. */
const LEADS = { unknown: 0.5, overlooked: 0.3 };

const labelsByPage = new WeakMap<Page, Map<string, string[]>>();

/** The words with which a page links to another. */
function labelsTo(page: Page, url: string): string[] {
  if (!labelsByPage.has(page)) {
    const labels = new Map<string, string[]>();
    for (const link of linksOf(page)) {
      const address = link.url.replace(/#.*/, "");
      labels.set(address, labels.get(address) ?? []);
      labels.get(address)?.push(link.text);
    }
    labelsByPage.set(page, labels);
  }
  return labelsByPage.get(page)?.get(url) ?? [];
}

/** A label, a weight and the features for some of a round's pages. */
async function rowsOf(round: Round, manual: Manual, question: Question): Promise<number[][]> {
  const idOf = (url: string): string | undefined => locate(url, manual.url)?.id;
  const readIds = new Set(round.read.map(({ url }) => idOf(url)));
  const left = round.choices;
  const gold: { url: string; place: number }[] = [];
  for (const { url } of question.results) {
    if (readIds.has(idOf(url)) || shareHeld([await keptPage(manual, url)], question) < 0.5)
      continue;
    gold.push({ url, place: left.findIndex(({ id }) => id === idOf(url)) });
  }
  const isLost = gold.every(({ place }) => place < 0 || place > 5);
  const asked = new Set(terms(question.query).filter((term) => term.length > 3));
  const leadOf = (page: Page, { url, place }: (typeof gold)[number]): number => {
    const labels = labelsTo(page, url);
    if (place < 0) return labels.length > 0 ? LEADS.unknown : 0;
    const held = new Set(terms(labels.join(" ")).filter((term) => asked.has(term)));
    return held.size >= 2 ? LEADS.overlooked : 0;
  };

  const isGold = (_: LinkChoice, at: number): boolean => gold.some(({ place }) => place === at);
  const sure = new Set([...left.slice(0, LEADERS), ...left.filter(isGold)]);
  const rest = left.filter((choice) => !sure.has(choice));
  const rows: number[][] = [];
  for (const choice of [...sure, ...spread(rest, OTHERS)]) {
    const page = await keptPage(manual, choice.url);
    const leads = page && isLost ? gold.map((each) => leadOf(page, each)) : [];
    const label = Math.max(shareHeld([page], question) ** 2, ...leads);
    const weight = sure.has(choice) ? 1 : Math.max(1, rest.length / OTHERS);
    rows.push([label, weight, ...Object.values(round.rows.get(choice.id) ?? {})]);
  }
  return rows;
}

/** Rough weights that lead the walks, so that a fit owes nothing to the one before it. */
const rough = linkModelOf({
  inContext: 4,
  alike: 2,
  nearness: 2,
  body: 4,
  labelCount: 0.3,
  isChanges: -1,
});

async function recording(
  query: string,
  start: Page,
  read: Page[],
  rounds: Round[],
): Promise<LinkRanker> {
  let rows: Round["rows"] = new Map();
  const model = (features: Features, id: string): number => {
    rows.set(id, features);
    return rough(features, id);
  };
  const ranker = await linkRankerWith(model, query, start);
  return {
    ...ranker,
    rank() {
      rows = new Map();
      const choices = ranker.rank();
      rounds.push({ choices, rows, read: [...read] });
      return choices;
    },
  };
}

/** Walks the training manuals, and fits the model to the links that it met. */
export async function trainLinks({ sample }: { sample?: number }): Promise<void> {
  const table: number[][] = [];
  let [names, number]: [string[], number] = [[], 0];
  for (const [site, manual] of (await trainingManuals(sample)).entries()) {
    console.error(`Walking ${manual.name}`);
    const maps = await mapsOf(manual);
    for (const [at, question] of manual.questions.entries()) {
      const [read, rounds]: [Page[], Round[]] = [[], []];
      // In turn with no map, with all of them, and now and then with the inventory alone.
      const stages = keptStages(manual, maps.slice(0, [0, maps.length, 0, maps.length, 1][at % 5]));
      stages.linkRanker = (query, start) => recording(query, start, read, rounds);
      await walk(manual, question, stages, read);
      // After the answer is read, the rounds teach only what else to read.
      for (const round of rounds.filter((each) => shareHeld(each.read, question) < 1)) {
        number++;
        for (const row of await rowsOf(round, manual, question)) table.push([site, number, ...row]);
      }
      names = Object.keys(rounds[0]?.rows.values().next().value ?? {});
    }
  }
  mkdirSync(scratchPath("links"), { recursive: true });
  const path = scratchPath("links/rows.json");
  const rounded = table.map((row) => row.map((value) => Math.round(value * 1e4) / 1e4));
  writeFileSync(path, JSON.stringify({ names, table: rounded }));
  const target = repoPath("packages/rank/src/links/link-weights.generated.json");
  runTrainingScript("links.py", path, target);
}
