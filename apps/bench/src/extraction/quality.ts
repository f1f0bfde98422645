import { mainBlocks, toText } from "@webfetch/core/page";
import { mean } from "../averages.js";
import { markdownTable } from "../report.js";
import { foldModels } from "./fold-models.js";
import { type ContentModel, chooseMainContent, readDocument, readHtml } from "./internals.js";
import { bytesOf, type LabelledPage } from "./labelled-pages.js";
import { type Peer, peerScores } from "./peers.js";
import { asPlainHtml, cipher, inUnknownLanguage } from "./variants.js";
import { wordF1 } from "./word-f1.js";

/** A row of the table: one F1 for each page. */
export interface Scores {
  name: string;
  scores: number[];
}

/** A page judged to be a wall or a shell yields an error, so it counts as no text. */
async function ownF1(html: string, page: LabelledPage, model?: ContentModel): Promise<number> {
  const result = await readHtml(html, { url: page.url, model });
  return wordF1(result.obstacle ? "" : toText(mainBlocks(result.page)), page.text);
}

function f1InUnknownLanguage(html: string, page: LabelledPage, model: ContentModel): number {
  const document = inUnknownLanguage(readDocument(html, page.url));
  const main = chooseMainContent(document, model);
  const blocks = document.drafts.filter((draft) => main.has(draft)).map(({ block }) => block);
  return wordF1(toText(blocks), cipher(page.text));
}

type Trial = (html: string, page: LabelledPage, unseen: ContentModel) => number | Promise<number>;

const CROSS_VALIDATED: [string, Trial] = ["webfetch, cross-validated by site", ownF1];
const IN_SAMPLE: [string, Trial] = [
  "webfetch as shipped (in-sample: it was trained on these pages)",
  (html, page) => ownF1(html, page),
];
const ALTERED: [string, Trial][] = [
  [
    "webfetch, cross-validated, without classes, ids or sectioning tags",
    (html, page, model) => ownF1(asPlainHtml(html), page, model),
  ],
  ["webfetch, cross-validated, text enciphered so that no word is known", f1InUnknownLanguage],
];

/** The cross-validated scores come first. */
export async function ownScores(pages: LabelledPage[], withAltered: boolean): Promise<Scores[]> {
  const models = foldModels();
  const trials = [CROSS_VALIDATED, IN_SAMPLE, ...(withAltered ? ALTERED : [])];
  const rows = trials.map(([name, trial]) => ({ name, trial, scores: [] as number[] }));
  for (const page of pages) {
    const html = bytesOf(page).toString();
    const model = models[page.fold];
    if (!model) throw new Error("A fold has no model. Run train-extraction.");
    for (const { trial, scores } of rows) scores.push(await trial(html, page, model));
  }
  return rows;
}

export async function scoresOfPeers(peers: Peer[], pages: LabelledPage[]): Promise<Scores[]> {
  const rows: Scores[] = [];
  for (const peer of peers) rows.push({ name: peer.name, scores: await peerScores(peer, pages) });
  return rows;
}

export function qualityTable(pages: LabelledPage[], rows: Scores[]): string {
  const types = [...new Set(pages.map(({ type }) => type))].sort();
  const cells = ({ name, scores }: Scores): string[] => {
    const byType = types.map((type) => scores.filter((_, at) => pages[at]?.type === type));
    return [name, ...[scores, ...byType].map((some) => mean(some).toFixed(3))];
  };
  return markdownTable([`Word F1 on ${pages.length} pages`, "all", ...types], rows.map(cells));
}
