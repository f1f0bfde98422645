import { words } from "@webfetch/core/text";
import type { Passage, Section } from "../layout/types.js";
import { memo } from "../memo.js";
import { type Match, merge } from "../query/matcher.js";
import type { Evidence } from "./evidence.js";
import { recencies } from "./recency.js";
import { POINTS_AWAY } from "./unit-features.js";

// In log odds. The training sets have too little of these to teach the networks: see docs/ranking.md.
const ENGINE_ORDER = 0.25;
const SNIPPET = 1;
const RECENCY = 2;
const TOP_OF_PAGE = 1.5;
const ACCEPTED = 1.5;
const OPENING_POST = -0.5;
const BEST_SCORE = 0.7;
const NAMED_DEFINITION = 1.2;
const IDENTIFIER = /[a-z][._]+[a-z]/;
const ASKED_VERSION = 1.5;
const VERSION = /^v?\d+(?:\.\d+)+$/;

const isOwnProse = ({ kind, block, section, units }: Passage): boolean =>
  kind === "prose" &&
  !block.boilerplate &&
  !section.post &&
  !POINTS_AWAY.test(units[0]?.text ?? "");

/** What speaks for a passage beside its words, by name. */
export function createPriors(
  { layouts, query, section }: Evidence,
  inSnippets: Set<Passage>,
): (passage: Passage) => Record<string, number> {
  const recency = recencies(
    layouts.map(({ page }) => page),
    query,
  );
  const bestScores = layouts.map(({ sections }) =>
    sections.reduce(
      (best, { post }) => Math.max(best, post && post.number > 1 ? (post.score ?? 0) : 0),
      1,
    ),
  );
  const hasReplies = layouts.map(({ sections }) =>
    sections.some(({ post }) => post && post.number > 1),
  );
  const version = query.terms.findIndex(({ text }) => VERSION.test(text));
  const namesVersion = (match: Match): boolean => (match?.[version] ?? 0) >= 0.8;
  // In a changelog, the other releases use the same words.
  const hasVersion = layouts.map(
    ({ sections }) => version >= 0 && sections.some(({ match }) => namesVersion(match)),
  );
  const identifiers = query.terms.map(({ text }) => text).filter((text) => IDENTIFIER.test(text));
  const isNamed = memo(({ isDefinition, labels, match }: Section) => {
    const names =
      isDefinition && match ? labels.flatMap((label) => words(label.split("(")[0] ?? "")) : [];
    return Number(identifiers.some((identifier) => names.includes(identifier)));
  });
  // Where the engine has pointed at a passage, the page's top is no longer the best guess.
  const pointedAt = new Set([...inSnippets].map(({ layout }) => layout));
  return (passage) => {
    const { position } = passage.layout;
    const { post } = passage.section;
    const votes = post && post.number > 1 ? Math.max(0, post.score ?? 0) : 0;
    return {
      "engine's order": -ENGINE_ORDER * Math.log(1 + position),
      "engine's snippet": inSnippets.has(passage) ? SNIPPET : 0,
      version: hasVersion[position]
        ? ASKED_VERSION *
          (namesVersion(merge(section(passage.section).path, passage.match)) ? 0.5 : -1)
        : 0,
      "named definition": NAMED_DEFINITION * isNamed(passage.section),
      "top of the page":
        isOwnProse(passage) && !pointedAt.has(passage.layout)
          ? TOP_OF_PAGE / Math.sqrt(1 + passage.index)
          : 0,
      recent: RECENCY * (recency[position] ?? 0),
      "opening post": post?.number === 1 && hasReplies[position] ? OPENING_POST : 0,
      "accepted answer": post?.accepted || post?.closing ? ACCEPTED : 0,
      votes: BEST_SCORE * Math.sqrt(votes / (bestScores[position] ?? 1)),
    };
  };
}
