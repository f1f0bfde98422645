import type { Layout, Section } from "../layout/types.js";
import { totalsBy } from "../totals-by.js";
import { type Candidates, mainUnits } from "./offers.js";
import type { Selection } from "./selection.js";

const LEAST_SHARE = 0.25;
/** Shares of what is left of the budget. */
const ROOM = { each: 0.35, all: 0.55 };
/** Enough for a label and a sentence. */
const LEAST_ROOM = 50;
const LEAST_VOTES = 5;

/** The numbers of the posts that settled a thread. Votes show a workaround, or a newer answer. */
function outcomesOf({ sections }: Layout): Set<number> {
  const replies = sections.flatMap(({ post }) => (post && post.number > 1 ? post : []));
  const [best] = replies
    .filter(({ score = 0 }) => score >= LEAST_VOTES)
    .sort((a, b) => (b.score ?? 0) - (a.score ?? 0));
  const marked = replies.filter((post) => post.accepted || post.closing || post.lastWord);
  return new Set((best ? [...marked, best] : marked).map(({ number }) => number));
}

/** As much of a post, from its start, as leaves `floor` tokens. */
function takeStart(sections: Section[], selection: Selection, floor: number): void {
  for (const section of sections) {
    if (selection.take(mainUnits(section), selection.left - floor)) continue;
    for (const { units } of section.passages)
      if (!selection.take(units, selection.left - floor)) return;
  }
}

/**
 * A likely thread comes with its outcome. "Fixed in 2.3" has none of the query's words, and each
 * "same here" has them all.
 */
export function takeThreadOutcomes(selection: Selection, { shares }: Candidates): void {
  const floor = selection.left - Math.max(LEAST_ROOM, selection.left * ROOM.all);
  const each = Math.max(LEAST_ROOM, selection.left * ROOM.each);
  for (const [layout, share] of totalsBy(shares, ({ passage }) => passage.layout)) {
    if (share < LEAST_SHARE) return;
    for (const number of outcomesOf(layout)) {
      const sections = layout.sections.filter(({ post }) => post?.number === number);
      takeStart(sections, selection, Math.max(floor, selection.left - each));
    }
  }
}
