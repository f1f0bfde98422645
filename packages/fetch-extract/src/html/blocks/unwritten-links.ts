import { type Element, rawText, walk } from "../tree/element.js";
import { LINK } from "../tree/tags.js";
import type { Href } from "./inline-writer.js";

/** A menu that opens on a click. A lone hidden link is more likely a trap for robots. */
export function isFoldedMenu({ name, parent, holds }: Element): boolean {
  return Boolean(holds & LINK) && (/^(?:ul|ol|nav)$/.test(name) || parent?.name === "li");
}

/** Adds the links below an element whose text is left out or taken as code, for a reader of the site. */
export function collectHrefs(element: Element, hrefs: Href[]): void {
  if (!(element.holds & LINK)) return;
  walk(element, {
    enter(inner) {
      const { href } = inner.attributes;
      if (!(inner.kind & LINK) || !href) return true;
      if (!href.startsWith("#")) hrefs.push({ href, text: rawText(inner), isMarked: false });
      return false;
    },
  });
}
