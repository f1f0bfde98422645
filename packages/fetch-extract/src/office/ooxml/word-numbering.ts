import type { XmlElement } from "../../xml/parse-xml.js";
import { byAttribute, child, children, valueAt, wholeNumber } from "../../xml/query.js";
import type { Role } from "../block-list.js";
import { countItem, MAX_LIST_DEPTH, spellNumber } from "../list-numbers.js";
import type { WordStyle } from "./word-styles.js";

const SAMPLES = new Map(
  Object.entries({
    lowerLetter: "a",
    upperLetter: "A",
    lowerRoman: "i",
    upperRoman: "I",
    decimalZero: "01",
  }),
);

const levelOf = (
  parent: XmlElement | undefined,
  name: string,
  depth: number,
): XmlElement | undefined =>
  children(parent, name).find(({ attributes }) => wholeNumber(attributes.ilvl) === depth);

/** Counts paragraphs as Word does, since a file holds the rules for its numbers and not the numbers. */
export function wordNumbering(root: XmlElement | undefined): (style: WordStyle) => Role {
  const definitions = children(root, "abstractNum");
  const byId = byAttribute(definitions, "abstractNumId");
  const byStyle = new Map(definitions.map((each) => [valueAt(each, "styleLink") ?? "", each]));
  const lists = byAttribute(children(root, "num"), "numId");
  /** Lists that share a definition share their counts. */
  const counters = new Map<XmlElement | undefined, (number | undefined)[]>();
  const restarted = new Set<XmlElement>();

  return ({ listId, listLevel }) => {
    if (!listId || listId === "0") return {};
    const list = lists.get(listId);
    const own = byId.get(valueAt(list, "abstractNumId"));
    const link = valueAt(own, "numStyleLink");
    const definition = link ? byStyle.get(link) : own;
    const rules = (at: number): XmlElement | undefined =>
      child(levelOf(list, "lvlOverride", at), "lvl") ?? levelOf(definition, "lvl", at);
    const startOf = (at: number): number => wholeNumber(valueAt(rules(at), "start") ?? "1");
    const depth = Math.min(wholeNumber(listLevel), MAX_LIST_DEPTH);
    const counts = counters.get(definition) ?? [];
    counters.set(definition, counts);
    const restart = child(levelOf(list, "lvlOverride", depth), "startOverride");
    if (restart && !restarted.has(restart)) {
      restarted.add(restart);
      counts[depth] = wholeNumber(restart.attributes.val) - 1;
    }
    for (let at = 0; at < depth; at++) counts[at] ??= startOf(at);
    countItem(counts, depth, startOf(depth));
    const rule = rules(depth);
    const style = valueAt(rule, "numFmt");
    if (!rule || style === "bullet") return { depth };
    const spell = (_: string, digit: string): string => {
      const at = Number(digit) - 1;
      const format = valueAt(rules(at), "numFmt") ?? "";
      if (format === "none") return "";
      return spellNumber(counts[at] ?? 1, child(rule, "isLgl") ? "1" : SAMPLES.get(format));
    };
    const label = (valueAt(rule, "lvlText") ?? `%${depth + 1}.`)
      .slice(0, 100)
      .replace(/%([1-9])/g, spell);
    return label.trim() ? { depth, label } : {};
  };
}
