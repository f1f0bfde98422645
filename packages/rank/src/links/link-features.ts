import { type Match, merge } from "../query/matcher.js";
import type { Query } from "../query/parse-query.js";
import type { Mention, Target } from "./targets.js";
import { shareOf } from "./term-weights.js";

type Features = Record<string, number>;

const USUAL_LABEL_COUNT = 12;
/** These are also given as how far they fall short of the best page's. */
const COMPARED = ["inContext", "anywhere", "topical", "alike", "nearness", "heading"];
const ASKS_VERSION =
  /\b(?:version|release|since|added|introduced|deprecated|removed|changed|new in|\d+\.\d+)/i;

const most = <T>(items: readonly T[], value: (item: T, at: number) => number): number =>
  items.reduce((top, item, at) => Math.max(top, value(item, at)), 0);

function featuresOf(target: Target, weights: number[], asksVersion: boolean): Features {
  const { address, name, labels, mentions, traits } = target;
  const share = (match: Match): number => shareOf(match, weights);
  const best = (value: (mention: Mention) => number): number => most(mentions, value);
  const heading = merge(address.match, target.title);
  const own = merge(heading, labels);
  const inContexts = mentions.map(({ label, around, under }) =>
    share(merge(merge(merge(heading, label.match), around, 0.7), under, 0.6)),
  );
  // BM25, with all of a page's labels as its text.
  const damping = 0.3 + (0.9 * target.labelCount) / USUAL_LABEL_COUNT;
  return {
    address: share(address.match),
    name: share(name.match) * name.echo,
    nameEcho: name.echo,
    heading: share(heading),
    headingNearness: target.titleNearness,
    label: best(({ label }) => share(label.match)),
    labelEcho: best(({ label }) => share(label.match) * label.echo),
    labelPairs: best(({ label }) => Math.min(2, label.pairs)),
    labelAlike: best(({ label }) => share(merge(merge(heading, label.match), label.likeness))),
    inContext: Math.max(share(heading), ...inContexts),
    inContexts: inContexts.reduce((sum, each) => sum + each ** 2, 0),
    around: best(({ around }) => share(around)),
    under: best(({ under }) => share(under)),
    section: best(({ section }) => share(section)),
    sectionAndLabel: best(
      ({ section, label }) => share(section) * share(merge(heading, label.match)),
    ),
    labels: share(own),
    anywhere: share(merge(own, target.around, 0.6)),
    topical: share(target.counts.map((count) => count / (count + damping))),
    frequent: share(target.counts.map(Math.log1p)),
    defined: share(target.defined),
    rarestHeld:
      most(weights, (weight, term) => weight * (own?.[term] ?? 0)) / Math.max(1e-9, ...weights),
    alike: share(merge(own, target.likeness)),
    nearness: target.nearness,
    labelCount: Math.log1p(target.labelCount),
    sources: Math.log1p(target.sources),
    contentSources: Math.log1p(target.contentSources),
    isSiteIndex: Number(target.isSiteIndex),
    depth: traits.depth,
    hasParameters: Number(traits.hasParameters),
    isChanges: Number(traits.isChanges),
    isNumbered: Number(traits.isNumbered),
    isSource: Number(traits.isSource),
    asksChanges: Number(asksVersion && traits.isChanges),
  };
}

/** A row for each target: its own features, and how they compare with the best. */
export function linkFeatures(
  targets: Target[],
  weights: number[],
  query: Query,
): { names: string[]; rows: Float32Array[] } {
  const asksVersion = ASKS_VERSION.test(query.text);
  const all = targets.map((target) => featuresOf(target, weights, asksVersion));
  const tops = COMPARED.map((name) => most(all, (each) => each[name] ?? 0));
  const rows = all.map((each) => {
    const behind = COMPARED.map((name, at) => (tops[at] ?? 0) - (each[name] ?? 0));
    return new Float32Array(Object.values(each).concat(behind, Math.log(targets.length)));
  });
  const names = [...Object.keys(all[0] ?? {}), ...COMPARED.map((name) => `${name}Behind`)];
  return { names: [...names, "siteSize"], rows };
}
