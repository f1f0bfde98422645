import type { Page, SiteLink } from "@webfetch/core";
import { blockText } from "@webfetch/core/page";
import { words } from "@webfetch/core/text";
import { createMeaning } from "../meaning/meaning.js";
import type { WordVectors } from "../meaning/word-vectors.js";
import { memo } from "../memo.js";
import { createMatcher, type Match, merge } from "../query/matcher.js";
import type { Query } from "../query/parse-query.js";
import { type AddressTraits, addressTraits, isSiteIndex, spelledOut } from "./addresses.js";
import { shareOf } from "./term-weights.js";

/** What a short text has in common with the query. */
export interface Label {
  match: Match;
  /** The terms that it has a word of like meaning for. */
  likeness: Match;
  nearness: number;
  /** The share of its words that the query has. */
  echo: number;
  /** How many of the query's pairs of words it has. */
  pairs: number;
}

/** One link to a page. */
export interface Mention {
  label: Label;
  around: Match;
  under: Match;
  /** The terms in the whole section that links, if that is main content. */
  section: Match;
  worth: number;
}

/** All that the links to one page say about it, in a size that their number doesn't change. */
export interface Target {
  id: string;
  url: string;
  traits: AddressTraits;
  address: Label;
  /** The last part of the address. */
  name: Label;
  /** The labels of the links to the whole page, merged. */
  title: Match;
  titleNearness: number;
  /** All labels, merged. */
  labels: Match;
  likeness: Match;
  nearness: number;
  /** For each term, in how many different labels it occurs. */
  counts: number[];
  /** The terms that are a whole label, as an index has for what a page defines. */
  defined: Match;
  around: Match;
  /** The few that hold most of the query. */
  mentions: Mention[];
  labelCount: number;
  /** How many pages link to it, and how many from their main content. */
  sources: number;
  contentSources: number;
  isSiteIndex: boolean;
  /** The latest of those pages, by their numbers. */
  lastSource: number;
  lastContentSource: number;
  /** Menus repeat on every page. */
  seen: Set<string>;
}

const KEPT_MENTIONS = 5;
const REMEMBERED_LABELS = 40;
const LONGEST_LABEL = 200;

/** Takes in the links of one page. Its memory of texts goes when it does. */
export function createTargetWriter(
  query: Query,
  vectors: WordVectors,
  source: { page: Page; isMap: boolean; number: number },
): (link: SiteLink, targets: Map<string, Target>) => void {
  const matcher = createMatcher(query);
  const meaning = createMeaning(vectors, query);
  const weights = query.terms.map(({ share }, term) => share * (meaning.salience[term] ?? 1));
  const matchOf = memo(matcher.text);
  const labelOf = memo((text: string): Label => {
    const match = matcher.text(text);
    const own = match
      ? words(text.replace(/[._]/g, " ")).filter((word) => !/^\d+$/.test(word))
      : [];
    const echoed = own.filter((word) => matcher.word(word)?.some((strength) => strength > 0.25));
    return {
      match,
      likeness: meaning.likeness(text),
      nearness: meaning.roughNearness(text),
      echo: echoed.length / (own.length || 1),
      pairs: own.filter((word, at) => query.pairs.get(word)?.has(own[at + 1] ?? "")).length,
    };
  });
  const sections = new Map<string, Match>();
  for (const block of source.isMap ? [] : source.page.blocks) {
    // In a list of links, one entry says nothing about the next.
    if (block.boilerplate || block.type === "item" || block.type === "table" || block.links)
      continue;
    const key = block.path.join("\n");
    sections.set(key, merge(sections.get(key), matcher.text(blockText(block))));
  }

  function newTarget({ id, url }: SiteLink): Target {
    const name = labelOf(spelledOut(id.slice(id.lastIndexOf("/") + 1)));
    const address = labelOf(spelledOut(id));
    return {
      id,
      url: url.replace(/#.*/, ""),
      traits: addressTraits(id),
      // Names such as `mod_proxy` and `git-add` also count whole.
      address: { ...address, match: merge(address.match, matcher.text(id.replaceAll("/", " "))) },
      name,
      title: undefined,
      titleNearness: name.nearness,
      labels: undefined,
      likeness: address.likeness,
      nearness: name.nearness,
      counts: query.terms.map(() => 0),
      defined: undefined,
      around: undefined,
      mentions: [],
      labelCount: 0,
      sources: 0,
      contentSources: 0,
      isSiteIndex: false,
      lastSource: -1,
      lastContentSource: -1,
      seen: new Set(),
    };
  }

  function addLabel(target: Target, text: string, label: Label, isTitle: boolean): void {
    if (isTitle) {
      target.title = merge(target.title, label.match);
      target.titleNearness = Math.max(target.titleNearness, label.nearness);
    }
    if (target.seen.has(text)) return;
    if (target.seen.size < REMEMBERED_LABELS) target.seen.add(text);
    target.labelCount++;
    target.labels = merge(target.labels, label.match);
    target.likeness = merge(target.likeness, label.likeness);
    target.nearness = Math.max(target.nearness, label.nearness);
    if (!label.match) return;
    target.counts = target.counts.map((count, term) => count + (label.match?.[term] ?? 0));
    if (label.echo === 1) target.defined = merge(target.defined, label.match);
  }

  return (link, targets) => {
    const target = targets.get(link.id) ?? newTarget(link);
    targets.set(link.id, target);
    const { block, url } = link;
    const isContent = !source.isMap && !block.boilerplate;
    if (!source.isMap && target.lastSource !== source.number) target.sources++;
    if (isContent && target.lastContentSource !== source.number) target.contentSources++;
    target.lastSource = source.number;
    if (isContent) target.lastContentSource = source.number;

    const text = link.text.slice(0, LONGEST_LABEL);
    const isTitle = !url.includes("#");
    target.isSiteIndex ||= isTitle && isSiteIndex(link.id, text);
    const label = labelOf(text);
    if (text) addLabel(target, text, label, isTitle);
    const [around, under] = [matchOf(link.around), matchOf(link.under)];
    const section = isContent ? sections.get(block.path.join("\n")) : undefined;
    target.around = merge(target.around, around);
    const held = merge(merge(merge(label.match, around, 0.6), under, 0.5), section, 0.3);
    const worth = shareOf(held, weights) * (1 + label.echo / 4);
    if (worth === 0 || target.mentions.some((each) => each.worth === worth)) return;
    target.mentions.push({ label, around, under, section, worth });
    target.mentions.sort((a, b) => b.worth - a.worth).splice(KEPT_MENTIONS);
  };
}
