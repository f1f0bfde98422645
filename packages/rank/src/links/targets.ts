import type { SiteLink } from "@webfetch/core";
import { Meaning } from "../meaning/meaning.js";
import type { WordVectors } from "../meaning/word-vectors.js";
import { memo } from "../memo.js";
import { type Match, Matcher, merge } from "../query/matcher.js";
import type { Query } from "../query/parse-query.js";
import { isChanges, spelledOut } from "./addresses.js";
import { type Label, readLabel } from "./label.js";
import { indexWorth } from "./site-indexes.js";
import { shareOf } from "./term-weights.js";

/** One link to a page. */
export interface Mention {
  label: Label;
  around: Match;
  under: Match;
  worth: number;
}

/** All that the links to one page say about it, in a size that their number doesn't change. */
export interface Target {
  id: string;
  url: string;
  isChanges: boolean;
  address: Label;
  /** The last part of the address. */
  name: Label;
  /** The labels of the links to the whole page, merged. */
  title: Match;
  /** All labels, merged. */
  labels: Match;
  likeness: Match;
  nearness: number;
  around: Match;
  /** The few that hold most of the query. */
  mentions: Mention[];
  labelCount: number;
  /** How many pages link to it. */
  sources: number;
  indexWorth: number;
  /** The terms among all its words, and the length of those, if a search index lists them. */
  body: Match;
  bodySize: number;
  /** The latest of those pages, by its number. */
  lastSource: number;
  /** Menus repeat on every page. */
  seen: Set<string>;
}

const KEPT_MENTIONS = 5;
const REMEMBERED_LABELS = 40;
const LONGEST_LABEL = 200;
/** A book's index gives a term, a comma, and then links that bear the names of sections. */
const INDEX_ENTRY = /^([^,[]{2,60}), /;
/** Among thousands of words, some are always a little like a term. */
const LEAST_BODY_STRENGTH = 0.55;

/** Takes in the links of one page. Its memory of texts goes when it does. */
export function createTargetWriter(
  query: Query,
  vectors: WordVectors,
  weights: number[],
  source: { isMap: boolean; number: number },
): (link: SiteLink, targets: Map<string, Target>) => void {
  const matcher = new Matcher(query);
  const meaning = new Meaning(vectors, query);
  const matchOf = memo((text: string) => matcher.text(text));
  const labelOf = memo((text: string) => readLabel(text, matcher, meaning));

  function newTarget({ id, url }: SiteLink): Target {
    const name = labelOf(spelledOut(id.slice(id.lastIndexOf("/") + 1)));
    const address = labelOf(spelledOut(id));
    return {
      id,
      url: url.replace(/#.*/, ""),
      isChanges: isChanges(id),
      // Names such as `mod_proxy` and `git-add` also count whole.
      address: { ...address, match: merge(address.match, matcher.text(id.replaceAll("/", " "))) },
      name,
      title: undefined,
      labels: undefined,
      likeness: address.likeness,
      nearness: name.nearness,
      around: undefined,
      mentions: [],
      labelCount: 0,
      sources: 0,
      indexWorth: 0,
      body: undefined,
      bodySize: 0,
      lastSource: -1,
      seen: new Set(),
    };
  }

  function addLabel(target: Target, text: string, isTitle: boolean): void {
    const label = labelOf(text);
    if (isTitle) target.title = merge(target.title, label.match);
    if (target.seen.has(text)) return;
    if (target.seen.size < REMEMBERED_LABELS) target.seen.add(text);
    target.labelCount++;
    target.labels = merge(target.labels, label.match);
    target.likeness = merge(target.likeness, label.likeness);
    target.nearness = Math.max(target.nearness, label.nearness);
  }

  function addBody(target: Target, words: string): void {
    target.body = matcher.text(words)?.map((each) => (each < LEAST_BODY_STRENGTH ? 0 : each));
    target.bodySize = words.length;
  }

  function addMention({ mentions }: Target, mention: Omit<Mention, "worth">): void {
    const { label, around, under } = mention;
    const held = merge(merge(label.match, around, 0.6), under, 0.5);
    const worth = shareOf(held, weights) * (1 + label.echo / 4);
    if (worth === 0 || mentions.some((each) => each.worth === worth)) return;
    mentions.push({ label, around, under, worth });
    mentions.sort((a, b) => b.worth - a.worth).splice(KEPT_MENTIONS);
  }

  return (link, targets) => {
    const target = targets.get(link.id) ?? newTarget(link);
    targets.set(link.id, target);
    const { block, url } = link;
    if (!source.isMap && target.lastSource !== source.number) target.sources++;
    target.lastSource = source.number;
    if (source.isMap && block.type === "raw" && block.text) addBody(target, block.text);

    const text = link.text.slice(0, LONGEST_LABEL);
    const isTitle = !url.includes("#");
    if (isTitle && !target.seen.has(text))
      target.indexWorth = Math.max(target.indexWorth, indexWorth(link.id, text));
    const [around, under] = [matchOf(link.around), matchOf(link.under)];
    target.around = merge(target.around, around);
    if (text) addLabel(target, text, isTitle);
    addMention(target, { label: labelOf(text), around, under });
    const entry = /^(?:term|item)$/.test(block.type) && INDEX_ENTRY.exec(link.around)?.[1];
    if (!entry) return;
    addLabel(target, entry, false);
    addMention(target, { label: labelOf(entry), around, under });
  };
}
