import type { LinkChoice, LinkRanker, Page, SiteLink } from "@webfetch/core";
import { words } from "@webfetch/core/text";
import { Meaning } from "../meaning/meaning.js";
import { loadWordVectors } from "../meaning/word-vectors.js";
import { Matcher } from "../query/matcher.js";
import { parseQuery } from "../query/parse-query.js";
import { spelledOut, viewShare } from "./addresses.js";
import { favourOneEdition } from "./editions.js";
import { linkFeatures } from "./link-features.js";
import { type LinkModel, linkModelOf } from "./link-model.js";
import shipped from "./link-weights.generated.json" with { type: "json" };
import { indexWorth, liftIndexes } from "./site-indexes.js";
import { createTargetWriter, type Target } from "./targets.js";
import { ownWeights } from "./term-weights.js";

/** Past this many pages, a new one needs a word of the query. At twice as many, half are forgotten. */
const MAX_TARGETS = 4000;
/** An index with fewer links only leads to the real one. */
const LONG_LIST = 200;

export async function linkRankerWith(
  model: LinkModel,
  text: string,
  start: Page,
): Promise<LinkRanker> {
  const query = parseQuery(text);
  const vectors = await loadWordVectors();
  const weights = ownWeights(query, new Meaning(vectors, query).salience, start);
  const matcher = new Matcher(query);
  const targets = new Map<string, Target>();
  const read = new Set<string>();
  const wanted = {
    language: start.language,
    words: words(text),
    isLinked: (id: string) => Boolean(targets.get(id)?.sources),
  };
  let [sources, listsRead] = [0, 0];

  function rank(): LinkChoice[] {
    const all = [...targets.values()];
    const rows = linkFeatures(all, weights, query);
    const odds = all.map(({ id }, at) => Math.exp(model(rows[at] ?? {}, id)) * viewShare(id));
    const total = odds.reduce((sum, each) => sum + each, 0);
    const scored = all.map(({ id, url }, at) => ({ id, url, chance: (odds[at] ?? 0) / total }));
    const choices = favourOneEdition(scored, wanted).filter(({ id }) => !read.has(id));
    // The words of every page tell more than any index.
    if (!all.some(({ bodySize }) => bodySize > 0))
      liftIndexes(choices, (id) => targets.get(id)?.indexWorth ?? 0, listsRead);
    return choices.sort((a, b) => b.chance - a.chance);
  }

  const isTelling = ({ id, text }: SiteLink): boolean =>
    Boolean(matcher.text(`${text} ${spelledOut(id)}`)) || indexWorth(id, text) > 0;

  function forgetUnlikely(): void {
    const kept = rank().slice(0, MAX_TARGETS);
    const ids = new Set(kept.map(({ id }) => id));
    for (const id of targets.keys()) if (!ids.has(id)) targets.delete(id);
  }

  return {
    open(id) {
      const source = { isMap: id === undefined, number: sources++ };
      const write = createTargetWriter(query, vectors, weights, source);
      const isIndex = id !== undefined && Boolean(targets.get(id)?.indexWorth);
      let count = 0;
      return (link) => {
        const isCrowded = targets.size >= MAX_TARGETS && !targets.has(link.id);
        if (isCrowded && !isTelling(link)) return;
        write(link, targets);
        if (isIndex && ++count === LONG_LIST) listsRead++;
        if (targets.size >= 2 * MAX_TARGETS) forgetUnlikely();
      };
    },
    drop: (id) => void read.add(id),
    rank,
  };
}

/** Ranks a site's pages for a query by the text, address, headings and surroundings of their links. */
export function createLinkRanker(query: string, start: Page): Promise<LinkRanker> {
  return linkRankerWith(linkModelOf(shipped), query, start);
}
