import type { Post } from "@webfetch/core";
import type { Layout } from "../layout/types.js";
import { totalsBy } from "../totals-by.js";
import { type Candidates, mainUnits } from "./offers.js";
import type { Selection } from "./selection.js";

const LEAST_SHARE = 0.25;
const ROOM = 0.35;
const LEAST_VOTES = 5;

/** The replies that settled a thread. An issue has no accepted answer, but its workaround has votes. */
function outcomesOf({ page, sections }: Layout): Post[] {
  const replies = sections.flatMap(({ post }) => (post && post.number > 1 ? post : []));
  const accepted = replies.find((post) => post.accepted);
  if (accepted) return [accepted];
  const voted = page.status ? replies.filter(({ score = 0 }) => score >= LEAST_VOTES) : [];
  const [best] = voted.sort((a, b) => (b.score ?? 0) - (a.score ?? 0));
  return [replies.find((post) => post.closing), best].filter((post) => post !== undefined);
}

/**
 * A likely thread comes with its outcome, whole or as its first passage. "Fixed in 2.3" has none of
 * the query's words, and each "same here" has them all.
 */
export function takeThreadOutcomes(selection: Selection, { shares }: Candidates): void {
  for (const [layout, share] of totalsBy(shares, ({ passage }) => passage.layout)) {
    if (share < LEAST_SHARE) return;
    for (const { number } of outcomesOf(layout)) {
      const section = layout.sections.find(
        ({ post, passages }) => post?.number === number && passages.length > 0,
      );
      const room = selection.left * ROOM;
      if (section && !selection.take(mainUnits(section), room))
        selection.take(section.passages[0]?.units ?? [], room);
    }
  }
}
