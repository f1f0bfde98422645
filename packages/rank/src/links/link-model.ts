import type { Features } from "./link-features.js";

/** The logarithm of how likely a page is to answer or lead to the answer, give or take a constant. */
export type LinkModel = (features: Features, id: string) => number;

export function linkModelOf(weights: Features): LinkModel {
  const named = Object.entries(weights);
  return (features) =>
    named.reduce((sum, [name, weight]) => sum + weight * (features[name] ?? 0), 0);
}
