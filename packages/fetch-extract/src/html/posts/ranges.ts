import type { Scope } from "../blocks/draft.js";
import type { Element } from "../tree/element.js";

/** An element without the others of its set that are nested in it. */
export interface Region {
  element: Element;
  host: Region | undefined;
  ranges: Scope[];
}

/** The elements must be in document order. */
export function regionsOf(elements: readonly Element[]): Region[] {
  let host: Region | undefined;
  return elements.map((element) => {
    while (host && !host.element.contains(element)) host = host.host;
    const last = host?.ranges.at(-1);
    if (last) {
      host?.ranges.push({ index: element.end + 1, end: last.end });
      last.end = element.index - 1;
    }
    host = { element, host, ranges: [{ index: element.index, end: element.end }] };
    return host;
  });
}

export const whole = (element: Element): Region => ({
  element,
  host: undefined,
  ranges: [element],
});

/** Values found in a page, added in document order and looked up by place. */
export class Findings<Value> {
  private readonly places: number[] = [];
  private readonly values: Value[] = [];

  add({ index }: Element, value: Value | undefined): void {
    if (value === undefined) return;
    this.places.push(index);
    this.values.push(value);
  }

  /** The first few in a region. */
  within({ ranges }: Region, limit: number): Value[] {
    const found: Value[] = [];
    for (const { index, end } of ranges) {
      let at = this.firstFrom(index);
      while (found.length < limit && (this.places[at] ?? end + 1) <= end) {
        found.push(this.values[at++] as Value);
      }
    }
    return found;
  }

  first(region: Region): Value | undefined {
    return this.within(region, 1)[0];
  }

  private firstFrom(index: number): number {
    let [low, high] = [0, this.places.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.places[middle] as number) < index) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

export function inOrder(elements: readonly Element[]): Element[] {
  return [...new Set(elements)].sort((a, b) => a.index - b.index);
}
