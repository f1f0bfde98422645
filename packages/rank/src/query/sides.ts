import { words } from "@webfetch/core/text";

const VERSUS = /\s(?:vs\.?|versus|compared (?:to|with))\s/i;
const BETWEEN = /\b(?:between|compare|comparison of)\s(.+?)\s(?:and|with)\s(.+)/i;

/** The places of the terms that name the two things compared; none if the query compares nothing. */
export function sidesOf(query: string, terms: { text: string }[]): number[] {
  const halves = VERSUS.test(query)
    ? query.split(VERSUS, 2)
    : (BETWEEN.exec(query)?.slice(1) ?? []);
  const [left = [], right = []] = halves.map((half) =>
    words(half).map((word) => terms.findIndex(({ text }) => text === word)),
  );
  // "git cherry-pick vs git revert": what both halves say is the topic, not a side.
  const first = left.findLast((term) => term >= 0 && !right.includes(term));
  const second = right.find((term) => term >= 0 && !left.includes(term));
  return first === undefined || second === undefined ? [] : [first, second];
}
