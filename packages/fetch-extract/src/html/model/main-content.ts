import { blockText } from "@webfetch/core/page";
import type { Draft } from "../blocks/draft.js";
import type { HtmlDocument } from "../document.js";
import type { Element } from "../tree/element.js";
import type { ContentModel } from "./content-model.js";
import { isPicture, Layout } from "./layout.js";
import { RULES } from "./rules/table.js";
import type { Unit } from "./unit.js";

/** A document with more blocks is data or a book, and judging each would only cost memory. */
const MAX_JUDGED_BLOCKS = 100_000;

/**
 * The probability above which a block is worth keeping. Keeping it raises the page's expected F1
 * exactly when it exceeds half of that F1, so a page the model is unsure of keeps more.
 */
function thresholdFor(units: readonly Unit[], scores: readonly number[]): number {
  let threshold = 0.5;
  for (let round = 0; round < 3; round++) {
    let [expected, chosen, right] = [0, 0, 0];
    for (const { size, place } of units) {
      const score = scores[place] ?? 0;
      expected += size * score;
      if (score < threshold) continue;
      chosen += size;
      right += size * score;
    }
    threshold = Math.max(right / (expected + chosen || 1), 0.1);
  }
  return threshold;
}

/** The page's layout, with `isMain` set by the model alone. */
export function judgedLayout({ parsed, drafts, clues }: HtmlDocument, model: ContentModel): Layout {
  const layout = new Layout(parsed.root, drafts, clues, model.lexicons);
  const scores = model.score(layout);
  const threshold = thresholdFor(layout.units, scores);
  for (const unit of layout.units) unit.isMain = (scores[unit.place] ?? 0) >= threshold;
  return layout;
}

/** The drafts that are the page's main content. */
export function chooseMainContent(document: HtmlDocument, model: ContentModel): Set<Draft> {
  if (document.drafts.length > MAX_JUDGED_BLOCKS) return new Set(document.drafts);
  const layout = judgedLayout(document, model);
  for (const rule of RULES) rule(layout);
  const main = new Set<Draft>();
  for (const unit of layout.units) if (unit.isMain) main.add(unit.draft);
  addPictures(document.drafts, main);
  return main;
}

function isNear(picture: Element, text: Element): boolean {
  return Math.abs(picture.index - text.index) < 20;
}

function repeats({ block: picture }: Draft, { block }: Draft): boolean {
  return "text" in block && block.text === blockText(picture);
}

/** A picture belongs to the content when it stands between pieces of it and says something they don't. */
function addPictures(drafts: readonly Draft[], main: Set<Draft>): void {
  let before: Draft | undefined;
  let waiting: Draft[] = [];
  const settle = (after: Draft | undefined): void => {
    const neighbours = [before, after].filter((draft) => draft !== undefined);
    for (const picture of waiting) {
      const nearby = neighbours.filter(({ element }) => isNear(picture.element, element));
      const judges = nearby.length > 0 ? nearby : neighbours;
      const isNews = !neighbours.some((draft) => repeats(picture, draft));
      if (isNews && judges.every((draft) => main.has(draft))) main.add(picture);
    }
    waiting = [];
  };
  for (const draft of drafts) {
    if (draft.isInDialog) continue;
    if (isPicture(draft)) waiting.push(draft);
    else {
      if (waiting.length > 0) settle(draft);
      before = draft;
    }
  }
  settle(undefined);
}
