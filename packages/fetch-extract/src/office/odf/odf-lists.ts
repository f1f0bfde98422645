import type { XmlElement } from "../../xml/parse-xml.js";
import { wholeNumber } from "../../xml/query.js";
import { countItem, spellNumber } from "../list-numbers.js";
import type { OdfStyles } from "./odf-styles.js";

/** A list that is being counted. */
export interface OdfList {
  style: string | undefined;
  counts: (number | undefined)[];
}

/** Counts items as LibreOffice does, since a file holds the rules for its numbers and not the numbers. */
export class OdfLists {
  readonly #byId = new Map<string | undefined, OdfList>();
  readonly #byStyle = new Map<string | undefined, OdfList>();

  constructor(readonly styles: OdfStyles) {}

  /** A new outermost list, or the earlier one that it goes on from. */
  open({ attributes }: XmlElement): OdfList {
    const style = attributes["style-name"];
    const earlier =
      this.#byId.get(attributes["continue-list"]) ??
      (attributes["continue-numbering"] === "true" ? this.#byStyle.get(style) : undefined);
    const list = { style, counts: earlier?.counts ?? [] };
    if (attributes.id) this.#byId.set(attributes.id, list);
    this.#byStyle.set(style, list);
    return list;
  }

  /** Counts an item, and gives its number as shown. Empty for a bullet. */
  label({ style, counts }: OdfList, depth: number, restart: string | undefined): string {
    const rules = (at: number): XmlElement["attributes"] =>
      this.styles.listLevel(style, at)?.attributes ?? {};
    const startOf = (at: number): number => wholeNumber(rules(at)["start-value"] ?? "1");
    if (restart !== undefined) counts[depth] = wholeNumber(restart) - 1;
    countItem(counts, depth, startOf(depth));
    const rule = rules(depth);
    if (!rule["num-format"]) return "";
    const numbers: string[] = [];
    for (
      let at = Math.max(0, depth + 1 - wholeNumber(rule["display-levels"], 1));
      at <= depth;
      at++
    ) {
      const sample = rules(at)["num-format"];
      if (sample) numbers.push(spellNumber(counts[at] ?? startOf(at), sample));
    }
    return (rule["num-prefix"] ?? "") + numbers.join(".") + (rule["num-suffix"] ?? "");
  }
}
