import type { List, Passage, Section } from "./types.js";

/** The most passages that may stand between two steps of one procedure. */
const LONGEST_STEP = 40;

const itemOf = ({ block, units }: Passage): { depth: number; ordinal?: number } | undefined =>
  block.type === "item" && units[0]?.start === 0 ? block : undefined;

function join(passage: Passage, list: List, entry: Passage): void {
  passage.list = list;
  passage.entry = entry;
}

/** Items numbered one after another are a procedure, and what lies between them belongs to its steps. */
function markSteps({ passages }: Section): void {
  let last: Passage | undefined;
  for (const passage of passages) {
    const item = itemOf(passage);
    if (item?.ordinal === undefined) continue;
    const before = last && itemOf(last);
    if (before && item.depth > before.depth) continue;
    if (
      last &&
      before?.ordinal === item.ordinal - 1 &&
      passage.place - last.place <= LONGEST_STEP
    ) {
      const list = last.list ?? { kind: "steps", entries: [last], match: undefined };
      for (const part of passages.slice(last.place, passage.place))
        if (!part.list) join(part, list, last);
      list.entries.push(passage);
      join(passage, list, passage);
    }
    last = passage;
  }
}

function markItems({ passages }: Section): void {
  let list: List | undefined;
  for (const passage of passages) {
    if (passage.block.type !== "item" || passage.list) {
      list = undefined;
      continue;
    }
    list ??= { kind: "items", entries: [], match: undefined };
    if (itemOf(passage)) list.entries.push(passage);
    join(passage, list, list.entries.at(-1) ?? passage);
  }
}

export function markLists(section: Section): void {
  markSteps(section);
  markItems(section);
}
