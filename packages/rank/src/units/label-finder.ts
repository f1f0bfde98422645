import type { Unit } from "./unit.js";

interface LabelFinder {
  add(label: Unit): void;
  /** The heading or term, among those added so far, that an entry of a block's path stands for. */
  find(entry: string): Unit | undefined;
}

const RECENT = 8;
const TELLING_START = 40;

export function createLabelFinder(): LabelFinder {
  const labels: Unit[] = [];
  const byEntry = new Map<string, Unit | undefined>();
  return {
    add(label) {
      labels.push(label);
      byEntry.set(label.text, label);
    },
    find(entry) {
      if (byEntry.has(entry)) return byEntry.get(entry);
      // An entry may be a long term cut short, or several terms that share a definition.
      const label = labels
        .slice(-RECENT)
        .findLast(({ text }) => entry.includes(text.slice(0, TELLING_START)));
      byEntry.set(entry, label);
      return label;
    },
  };
}
