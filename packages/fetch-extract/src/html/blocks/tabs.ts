import { childElements, type Element } from "../tree/element.js";
import { PANEL, TAB } from "../tree/hints.js";
import type { ParsedHtml } from "../tree/parse-html.js";

const MAX_LABEL_LENGTH = 200;

/** The same class names are put on the strip around the tabs and the box around the panels. */
function isInnermost({ hints, lastElement }: Element, hint: number): boolean {
  return Boolean(hints & hint & ~(lastElement?.hints ?? 0));
}

function targetOf(tab: Element): string | undefined {
  const { attributes } = tab;
  const href = attributes.href ?? childElements(tab)[0]?.attributes.href;
  return attributes["aria-controls"] ?? (href?.startsWith("#") ? href.slice(1) : undefined);
}

/** Tabs that name no panel go with the panels after them, in order, when the counts agree. */
function pairInOrder(tabs: Element[], panels: Element[], labels: Map<Element, Element>): void {
  let waiting: Element[] = [];
  let found: Element[] = [];
  const settle = (): void => {
    if (waiting.length === found.length) {
      for (const [place, panel] of found.entries()) labels.set(panel, waiting[place] ?? panel);
    }
    [waiting, found] = [[], []];
  };
  for (const element of [...tabs, ...panels].sort((a, b) => a.index - b.index)) {
    const isTab = element.hints & TAB;
    if (isTab && found.length > 0) settle();
    (isTab ? waiting : found).push(element);
  }
  settle();
}

/** Each tab panel's label, which the markup puts in a strip above all the panels. */
export function tabLabels({ controls, panels }: ParsedHtml): Map<Element, Element> {
  const labels = new Map<Element, Element>();
  const tabs = controls.filter(
    (tab) => isInnermost(tab, TAB) && tab.textLength < MAX_LABEL_LENGTH && tab.end - tab.index < 20,
  );
  const byId = new Map(tabs.map((tab) => [tab.id || undefined, tab]));
  const byTarget = new Map(tabs.map((tab) => [targetOf(tab), tab]));
  const filled = panels.filter((panel) => isInnermost(panel, PANEL) && !(panel.hints & TAB));
  for (const panel of filled) {
    const tab = byTarget.get(panel.id) ?? byId.get(panel.attributes["aria-labelledby"] ?? "");
    if (tab) labels.set(panel, tab);
  }
  const paired = new Set(labels.values());
  pairInOrder(
    tabs.filter((tab) => !paired.has(tab)),
    filled.filter((panel) => !labels.has(panel)),
    labels,
  );
  return labels;
}
