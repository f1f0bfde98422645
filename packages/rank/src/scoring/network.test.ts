import { describe, expect, it } from "vitest";
import { among } from "../../test/pages.js";
import { analyze } from "../analyze.js";
import { judge } from "../judge.js";
import weights from "./model.generated.json" with { type: "json" };
import { modelOf } from "./model.js";
import { networkOf } from "./network.js";

describe("a network", () => {
  const network = () =>
    networkOf({
      terms: { rarity: [0, 1] },
      termBias: [-1, 0],
      gate: [Math.log(3)],
      matches: { own: [5], label: [3] },
      pooled: [[1, 0]],
      features: { length: [-1, 0.5] },
      bias: [0, 10],
      output: [2],
    });
  // The first term counts three times as much as the second.
  const terms = [{ rarity: 1 }, { rarity: 0 }];
  const row = (own, label, length) => ({
    features: [{ unknown: 9 }, { length }],
    matches: [{ label }, { own }],
  });

  it("weighs each term by its gate, and cuts its units off at zero", () => {
    const scores = network()(terms, [
      row([1, 0], undefined, 0),
      row([0, 1], undefined, 0),
      row([1, 0], [0, 1], 2),
      row(undefined, undefined, 2),
    ]);
    expect(scores.map((score) => Number(score.toFixed(6)))).toEqual([16, 12, 14, 11]);
  });

  it("scores rows that share parts as it scores them alone", () => {
    const first = row([1, 0], [0, 1], 2);
    const second = { features: [first.features[0], { length: 1 }], matches: first.matches };
    expect(network()(terms, [first, second])[1]).toBe(network()(terms, [second])[0]);
  });
});

it("the shipped networks were fitted on the features that the ranker has", async () => {
  const namesIn = (parts) => parts.flatMap(Object.keys).sort();
  const given = {};
  const spies = Object.entries(modelOf(weights)).map(([name, network]) => [
    name,
    (terms, rows) => {
      const [{ features, matches }] = rows;
      given[name] = { terms: terms.slice(0, 1), features, matches };
      return network(terms, rows);
    },
  ]);
  await judge(analyze([await among("Lamps dim at dawn.")], "lamps"), Object.fromEntries(spies));
  for (const kind of ["terms", "features", "matches"]) {
    for (const name of ["passages", "units"])
      expect(namesIn(given[name][kind])).toEqual(namesIn([weights[name][kind]]));
    expect(namesIn(given.confidence[kind])).toEqual(
      expect.arrayContaining(namesIn([weights.confidence[kind]])),
    );
  }
});
