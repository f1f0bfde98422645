import { merge } from "../query/matcher.js";
import type { Evidence } from "./evidence.js";
import type { Missing } from "./missing.js";
import { type Features, featureOf } from "./model.js";
import type { Reading } from "./reading.js";
import type { Scored } from "./score.js";
import { coverage, largest, scaled, softmax, sum } from "./term-weights.js";

const LEADERS = 12;
/** Of these, the best value among the leaders and their mean by likelihood are both taken. */
const SUMMED_UP = [
  "meaning",
  "meaningInContext",
  "unitMeaning",
  "pathMeaning",
  "titleMeaning",
  "likenessInContext",
  "passagePhrases",
  "passageEcho",
  "unitClose",
  "section",
  "withContextBySection",
  "sectionTopical",
  "label",
  "labelEcho",
  "titleEcho",
  "title",
  "path",
  "pathLikeness",
  "labelMeaning",
  "rarestMissed",
  "ownInPage",
  "unitLikeness",
  "unitWithContext",
  "likeLeaders",
  "pageShare",
  "askedKind",
  "period",
  "isBoilerplate",
  "linkShare",
];

/** What tells whether the pages hold the answer at all. */
export function confidenceFeatures(
  scored: Scored[],
  evidence: Evidence,
  reading: Reading,
  missing: Missing[],
): Features {
  const { sectionWeights, layouts, query } = evidence;
  const leaders = scored.slice(0, LEADERS);
  const shares = softmax(scored.map(({ score }) => score)).slice(0, LEADERS);
  const mean = (values: number[]): number => coverage(values, scaled(shares));
  // Unlike the ranker's own weights, these count the terms that no page holds.
  const weights = scaled(
    sectionWeights.map((weight, term) => weight * (reading.meaning.salience[term] ?? 1)),
  );
  const held = leaders.map(({ unit: { passage } }) =>
    merge(passage.match, evidence.context(passage)),
  );
  const alike = leaders.map(({ unit: { passage } }, at) =>
    coverage(merge(held[at], reading.passageSense(passage).likeness), weights),
  );
  const features: Features = {
    isKnown: Number(reading.meaning.isKnown),
    termCount: Math.log(query.terms.length),
    found: evidence.found,
    missingNames: sum(missing.map(({ isName, weight }) => (isName ? weight : 0))),
    missingWords: sum(missing.map(({ weight }) => weight)),
    onOnePage: largest(layouts.map((layout) => coverage(evidence.page(layout).anywhere, weights))),
    inOnePassage: largest(held.map((match) => coverage(match, weights))),
    inLeaders: mean(held.map((match) => coverage(match, weights))),
    inAllLeaders: coverage(
      held.reduce((all, match) => merge(all, match), undefined),
      weights,
    ),
    alikeInLeaders: mean(alike),
    alikeInOnePassage: largest(alike),
    asksFact: Number(query.asksFact),
    bestScore: leaders[0]?.score ?? 0,
    meanScore: mean(leaders.map(({ score }) => score)),
    leadersShare: sum(shares),
  };
  for (const name of SUMMED_UP) {
    const values = leaders.map((each) => featureOf(each.features, name));
    features[`${name}Best`] = largest(values);
    features[`${name}Mean`] = mean(values);
  }
  return features;
}
