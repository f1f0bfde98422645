import { mkdirSync, writeFileSync } from "node:fs";
import type { LinkChoice, LinkRanker, Page } from "@webfetch/core";
import { linksOf } from "@webfetch/core/page";
import { terms } from "@webfetch/core/text";
import { mean } from "../averages.js";
import { repoPath, scratchPath } from "../paths.js";
import { runTrainingScript } from "../python.js";
import { type Question, spread } from "../recall/questions.js";
import { markdownTable } from "../report.js";
import { linkRankerWith, locate, shippedLinkModel } from "./internals.js";
import { keptPage, keptStages, mapsOf } from "./kept-stages.js";
import { type Manual, trainingManuals } from "./manuals.js";
import { shareHeld, walk } from "./reach.js";

/** What the link ranker knew before one round. */
interface Round {
  choices: LinkChoice[];
  rows: Map<string, Float32Array>;
  names: string[];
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
  const left = round.choices.filter(({ id }) => !readIds.has(id));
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
    rows.push([label, weight, ...(round.rows.get(choice.id) ?? [])]);
  }
  return rows;
}

function recording(query: string, start: Page, read: Page[], rounds: Round[]): LinkRanker {
  let rows: Round["rows"] = new Map();
  let names: string[] = [];
  const model = shippedLinkModel();
  const ranker = linkRankerWith(
    (row, about) => {
      rows.set(about.id, row);
      names = about.names;
      return model(row, about);
    },
    query,
    start,
  );
  return {
    add: ranker.add,
    rank() {
      rows = new Map();
      const choices = ranker.rank();
      rounds.push({ choices, rows, names, read: [...read] });
      return choices;
    },
  };
}

/** Walks the training manuals with the shipped model, and fits the next one to what it met. */
export async function trainLinks({ sample }: { sample?: number }): Promise<void> {
  const table: number[][] = [];
  const report: (string | number)[][] = [];
  let names: string[] = [];
  for (const [fold, manual] of (await trainingManuals(sample)).entries()) {
    const maps = await mapsOf(manual);
    const reached: number[] = [];
    for (const [at, question] of manual.questions.entries()) {
      const [read, rounds]: [Page[], Round[]] = [[], []];
      const stages = keptStages(manual, at % 2 ? maps : []);
      stages.linkRanker = (query, start) => recording(query, start, read, rounds);
      reached.push(Number(shareHeld(await walk(manual, question, stages, read), question) === 1));
      // After the answer is read, the rounds teach only what else to read.
      for (const round of rounds.filter((each) => shareHeld(each.read, question) < 1)) {
        for (const row of await rowsOf(round, manual, question)) table.push([fold, ...row]);
      }
      names = rounds[0]?.names ?? names;
    }
    report.push([manual.name, reached.length, mean(reached).toFixed(2)]);
  }
  console.log(markdownTable(["Manual", "Tasks", "Answer read, before fitting"], report));
  mkdirSync(scratchPath("links"), { recursive: true });
  const path = scratchPath("links/rows.json");
  writeFileSync(path, JSON.stringify({ names, table }));
  runTrainingScript(
    "links.py",
    path,
    repoPath("packages/rank/src/links/link-trees.generated.json"),
  );
}
