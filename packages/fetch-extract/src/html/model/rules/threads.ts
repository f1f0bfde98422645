import type { Template } from "../box.js";
import type { Layout } from "../layout.js";
import { regionBits } from "../regions.js";
import type { Unit } from "../unit.js";

const POSTS = regionBits("post", "comments");

function keptProseByTemplate(units: readonly Unit[]): Map<Template, number> {
  const kept = new Map<Template, number>();
  for (const { isMain, box, prose } of units) {
    if (isMain && box.regionBits & POSTS)
      kept.set(box.template, (kept.get(box.template) ?? 0) + prose);
  }
  return kept;
}

/** In a thread, a short reply is made from the same template as the long ones that were kept. */
export function keepEveryPost({ units }: Layout): void {
  const kept = keptProseByTemplate(units);
  for (const unit of units) {
    const { template } = unit.box;
    const isBody = (kept.get(template) ?? 0) > 0.5 * template.size;
    if (isBody && unit.linkShare < 0.5 && unit.earlierCopies === 0) unit.isMain = true;
  }
}
