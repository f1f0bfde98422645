import type { Element } from "../tree/element.js";
import type { Naming } from "./box.js";
import { REGION_OF_TAG, REGION_OF_WORD } from "./regions.js";
import { extendHash, hashOfWord, nameWords } from "./word-hashes.js";

/** Learned scores by word hash: above zero for main content, below for boilerplate. */
export type Lexicon = ReadonlyMap<number, number>;

/** Reads elements' names, each distinct one once. */
export class Namer {
  private readonly byTag = new Map<string, Map<string, Naming>>();

  constructor(private readonly lexicon: Lexicon) {}

  of(element: Element): Naming {
    const { name, className, id, attributes, parent } = element;
    // The body's classes describe the whole page, as in `has-sidebar`.
    if (!parent) return this.read(name, "", "");
    const { role = "", itemprop = "" } = attributes;
    if (id || role || itemprop) return this.read(name, className, `${id} ${itemprop}`, role);
    let byClass = this.byTag.get(name);
    if (!byClass) {
      byClass = new Map();
      this.byTag.set(name, byClass);
    }
    let naming = byClass.get(className);
    if (!naming) {
      naming = this.read(name, className, "");
      byClass.set(className, naming);
    }
    return naming;
  }

  private read(tag: string, className: string, more: string, role = ""): Naming {
    const words = nameWords(className);
    const tagHash = extendHash(hashOfWord(tag), 62);
    const signature = extendHash(extendHash(tagHash, words[0] ?? 0), words[1] ?? 0);
    if (more) words.push(...nameWords(`${more} ${role}`));
    if (tag.includes("-")) words.push(...nameWords(tag));
    if (tag !== "div" && tag !== "body") words.push(tagHash);
    let regions = (REGION_OF_TAG.get(tag) ?? 0) | (REGION_OF_TAG.get(role) ?? 0);
    let [low, high, sum, known] = [0, 0, 0, 0];
    for (const word of words) {
      regions |= REGION_OF_WORD.get(word) ?? 0;
      const score = this.lexicon.get(word);
      if (score === undefined) continue;
      low = Math.min(low, score);
      high = Math.max(high, score);
      sum += score;
      known++;
    }
    return { words, regions, low, high, mean: sum / (known || 1), signature };
  }
}
