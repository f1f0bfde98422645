import { Forest, type ForestData } from "@webfetch/core/forest";
import type { Layout, Lexicons } from "./layout.js";
import { PageFeatures } from "./page-features.js";
import { ScoreFeatures } from "./score-features.js";

/** Word hashes and their scores, alternating. */
export type LexiconData = number[];

export interface ModelData {
  names: LexiconData;
  text: LexiconData;
  firstPass: ForestData;
  secondPass: ForestData;
}

/** The second pass is not asked about blocks that the first is this sure of. */
export function isSettled(probability: number): boolean {
  return probability < 0.04;
}

export function lexiconsOf({ names, text }: Pick<ModelData, "names" | "text">): Lexicons {
  const toMap = (data: LexiconData): Map<number, number> => {
    const lexicon = new Map<number, number>();
    for (let at = 0; at < data.length; at += 2) lexicon.set(data[at] ?? 0, data[at + 1] ?? 0);
    return lexicon;
  };
  return { names: toMap(names), text: toMap(text) };
}

/** Two passes of boosted trees: one over each block, one that also sees the first one's verdicts. */
export class ContentModel {
  readonly lexicons: Lexicons;
  private readonly firstPass: Forest;
  private readonly secondPass: Forest;

  constructor(data: ModelData) {
    this.lexicons = lexiconsOf(data);
    this.firstPass = new Forest(data.firstPass);
    this.secondPass = new Forest(data.secondPass);
  }

  /** For each unit, the probability that it is main content. */
  score(layout: Layout): number[] {
    const features = new PageFeatures(layout);
    for (const unit of layout.units) {
      unit.probability = this.firstPass.probability(features.of(unit).values);
    }
    const scores = new ScoreFeatures(layout);
    return layout.units.map((unit) =>
      isSettled(unit.probability)
        ? unit.probability
        : this.secondPass.probability(scores.append(unit, features.of(unit)).values),
    );
  }
}
