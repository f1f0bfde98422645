import { type Layout, lineage, type Passage, type Section } from "./types.js";

const STEP = /^\W{0,3}step \d/i;

/** The section headed "Step 2" or the like that a passage stands under. */
export const stepOf = ({ section }: Passage): Section | undefined =>
  lineage(section).findLast(({ labels }) => STEP.test(labels[0] ?? ""));

/** A tutorial whose steps are headings: the passages of that step and of each of its siblings. */
export function stepsBeside(step: Section, { passages }: Layout): Map<Section, Passage[]> {
  const steps = new Map<Section, Passage[]>();
  for (const passage of passages) {
    const own = passage.block.boilerplate ? undefined : stepOf(passage);
    if (!own || own.parent !== step.parent) continue;
    if (!steps.get(own)?.push(passage)) steps.set(own, [passage]);
  }
  return steps;
}
