import { type Match, merge } from "../query/matcher.js";
import type { Query } from "../query/parse-query.js";
import type { Mention, Target } from "./targets.js";
import { shareOf, weightsAmong } from "./term-weights.js";

export type Features = Record<string, number>;

/** The logarithm of a middling site's count of pages. */
const USUAL_SIZE = 4;
const ASKS_VERSION =
  /\b(?:version|release|since|added|introduced|deprecated|removed|changed|new in|\d+\.\d+)|^\w+ v?\d+ /i;

/** What holds for all pages of one ranking. */
interface Setting {
  weights: number[];
  /** The weights for the pages' own words. */
  bodyWeights: number[];
  usualBodySize: number;
  asksVersion: boolean;
  /** Above 0 for a large site, where a page's name tells more and its popularity less. */
  size: number;
}

function settingOf(targets: Target[], own: number[], query: Query): Setting {
  const linked = targets.map(({ address, labels, around }) =>
    merge(merge(address.match, labels), around, 0.3),
  );
  const listed = targets.filter(({ bodySize }) => bodySize > 0);
  return {
    weights: weightsAmong(linked, own),
    bodyWeights: weightsAmong(
      listed.map(({ body }) => body),
      own,
    ),
    usualBodySize: listed.reduce((sum, { bodySize }) => sum + bodySize, 1) / (listed.length || 1),
    size: Math.min(3, Math.log(targets.length) - USUAL_SIZE),
    asksVersion: ASKS_VERSION.test(query.text),
  };
}

function featuresOf(target: Target, setting: Setting): Features {
  const { weights, bodyWeights, usualBodySize, asksVersion, size } = setting;
  const { address, name, mentions, isChanges } = target;
  const share = (match: Match): number => shareOf(match, weights);
  const best = (value: (mention: Mention) => number): number => Math.max(0, ...mentions.map(value));
  const heading = merge(address.match, target.title);
  const own = merge(heading, target.labels);
  const inContext = best(({ label, around, under }) =>
    share(merge(merge(merge(heading, label.match), around, 0.7), under, 0.6)),
  );
  const body = shareOf(target.body, bodyWeights);
  const named = share(name.match) * name.echo;
  const labelEcho = best(({ label }) => share(label.match) * label.echo);
  const sources = Math.log1p(target.sources);
  return {
    address: share(address.match),
    name: named,
    nameEcho: name.echo,
    heading: share(heading),
    labelEcho,
    inContext: Math.max(share(heading), inContext),
    around: best(({ around }) => share(around)),
    under: best(({ under }) => share(under)),
    anywhere: share(merge(own, target.around, 0.6)),
    alike: share(merge(own, target.likeness)),
    nearness: target.nearness,
    labelCount: Math.log1p(target.labelCount),
    sources,
    body,
    denseBody: body ** 2 / Math.sqrt(1 + target.bodySize / usualBodySize),
    hasBody: Number(target.bodySize > 0),
    isIndex: Number(target.indexWorth > 0),
    isChanges: Number(isChanges),
    asksChanges: Number(asksVersion && isChanges),
    nameBySize: named * size,
    labelEchoBySize: labelEcho * size,
    sourcesBySize: sources * size,
  };
}

export function linkFeatures(targets: Target[], own: number[], query: Query): Features[] {
  const setting = settingOf(targets, own, query);
  return targets.map((target) => featuresOf(target, setting));
}
