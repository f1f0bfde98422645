import { setImmediate } from "node:timers/promises";
import { abortError, type LinkChoice, type LinkRanker, type Page } from "@webfetch/core";
import { words } from "@webfetch/core/text";
import { createMeaning } from "../meaning/meaning.js";
import { loadWordVectors } from "../meaning/word-vectors.js";
import { createMatcher } from "../query/matcher.js";
import { parseQuery } from "../query/parse-query.js";
import { favourOneEdition } from "./editions.js";
import { linkFeatures } from "./link-features.js";
import { type LinkModel, linkModelOf } from "./link-model.js";
import trees from "./link-trees.generated.json" with { type: "json" };
import { createTargetWriter, type Target } from "./targets.js";
import { termWeights } from "./term-weights.js";

/** Beyond this many pages, the least likely are forgotten. */
const MAX_TARGETS = 4000;
const LINKS_PER_TURN = 2000;

let shipped: LinkModel | undefined;

export function shippedLinkModel(): LinkModel {
  shipped ??= linkModelOf(trees);
  return shipped;
}

export function linkRankerWith(model: LinkModel, text: string, start: Page): LinkRanker {
  const query = parseQuery(text);
  const site = createMatcher(query).text(start.title);
  const targets = new Map<string, Target>();
  let salience: number[] | undefined;
  let sources = 0;

  function rank(): LinkChoice[] {
    const all = [...targets.values()];
    const { names, rows } = linkFeatures(all, termWeights(all, query, salience ?? [], site), query);
    const choices = all.map(({ id, url }, at) => ({
      id,
      url,
      chance: model(rows[at] as Float32Array, { id, names }),
    }));
    const wanted = {
      language: start.language,
      words: words(text),
      isLinked: (id: string) => Boolean(targets.get(id)?.sources),
    };
    return favourOneEdition(choices, wanted).sort((a, b) => b.chance - a.chance);
  }

  return {
    async add(links, source, signal) {
      const vectors = await loadWordVectors();
      salience ??= createMeaning(vectors, query).salience;
      const write = createTargetWriter(query, vectors, { ...source, number: sources++ });
      for (let from = 0; from < links.length; from += LINKS_PER_TURN) {
        if (from > 0) await setImmediate();
        if (signal.aborted) throw abortError(signal);
        for (const link of links.slice(from, from + LINKS_PER_TURN)) write(link, targets);
        if (targets.size < 2 * MAX_TARGETS) continue;
        const kept = new Set(
          rank()
            .slice(0, MAX_TARGETS)
            .map(({ id }) => id),
        );
        for (const id of targets.keys()) if (!kept.has(id)) targets.delete(id);
      }
    },
    rank,
  };
}

/** Ranks a site's pages for a query by the text, address, headings and surroundings of their links. */
export function createLinkRanker(query: string, start: Page): LinkRanker {
  return linkRankerWith(shippedLinkModel(), query, start);
}
