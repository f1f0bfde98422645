import type { Post } from "@webfetch/core";
import { blockText } from "@webfetch/core/page";
import type { Draft } from "../blocks/draft.js";
import { calendarDate } from "../dates.js";
import { asList, isObject, type JsonObject, typeOf } from "../json-ld.js";
import type { Element } from "../tree/element.js";
import { decodeEntities } from "../tree/tokenize.js";
import { asCount, asName } from "./signs.js";

export type Facts = Omit<Post, "number">;

/** A post as the page's JSON-LD describes it. */
export interface DescribedPost {
  facts: Facts;
  text: string;
  isOpening: boolean;
}

const KEY_LENGTH = 32;
const MAX_DEPTH = 20;

const asText = (value: unknown): string | undefined =>
  typeof value === "string" || typeof value === "number" ? String(value) : undefined;

function likesOf({ interactionStatistic }: JsonObject): number | undefined {
  const likes = asList(interactionStatistic)
    .filter(isObject)
    .find(({ interactionType: type }) =>
      /\bLikeAction/.test(asText(type) ?? (isObject(type) ? typeOf(type) : "")),
    );
  return asCount(asText(likes?.userInteractionCount)) || undefined;
}

function describe(entity: JsonObject, isOpening: boolean, isAccepted: boolean): DescribedPost {
  const [author] = asList(entity.author);
  const html = asText(entity.text) ?? asText(entity.articleBody) ?? "";
  return {
    isOpening,
    text: decodeEntities(html.replace(/<[^<>]*>/g, "")),
    facts: {
      author: asName(asText(isObject(author) ? author.name : author)),
      date: calendarDate(asText(entity.datePublished ?? entity.dateCreated) ?? ""),
      // Forums that have no votes fill in a zero.
      score: asCount(asText(entity.upvoteCount)) || likesOf(entity),
      accepted: isAccepted || undefined,
    },
  };
}

function repliesTo(entity: JsonObject, depth = 0): DescribedPost[] {
  if (depth > MAX_DEPTH) return [];
  return ["acceptedAnswer", "suggestedAnswer", "comment"].flatMap((key) =>
    asList(entity[key])
      .filter(isObject)
      .flatMap((reply) => [
        describe(reply, false, key === "acceptedAnswer"),
        ...repliesTo(reply, depth + 1),
      ]),
  );
}

function uniqueTexts(posts: readonly DescribedPost[]): DescribedPost[] {
  const seen = new Set<string>();
  return posts.filter(({ text, facts }) => {
    const key = `${facts.author}\n${text}`;
    return !seen.has(key) && seen.add(key);
  });
}

/** A page with several questions or topics is a list of them, and no thread. */
export function describedPosts(entities: readonly JsonObject[]): DescribedPost[] {
  const ofType = (type: RegExp): JsonObject[] =>
    entities.filter((entity) => type.test(typeOf(entity)));
  const listed = new Set(ofType(/FAQPage/).flatMap(({ mainEntity }) => asList(mainEntity)));
  const [questions, topics] = [/\bQuestion\b/, /DiscussionForumPosting/].map((type) =>
    ofType(type).filter((entity) => !listed.has(entity)),
  );
  const [opening] = [questions, topics].find((found) => found?.length === 1) ?? [];
  if (opening) {
    // The accepted answer is often listed again among the suggested ones.
    const posts = uniqueTexts([describe(opening, true, false), ...repliesTo(opening)]);
    // Sites also dress up their own FAQ as a question and its answer.
    const voices = new Set(posts.map(({ facts }) => facts.author));
    return opening === topics?.[0] || voices.size > 1 || posts.length === 1 ? posts : [];
  }
  return [
    ...ofType(/Article|Posting/).flatMap((article) => repliesTo(article)),
    ...ofType(/^Comment$/).map((comment) => describe(comment, false, false)),
  ];
}

function keyOf(text: string): string {
  return text
    .slice(0, 4 * KEY_LENGTH)
    .replace(/[^\p{L}\p{N}]+/gu, "")
    .slice(0, KEY_LENGTH);
}

/** For each post, the elements whose text begins as it does. */
export function locate(
  posts: readonly DescribedPost[],
  drafts: readonly Draft[],
): Map<DescribedPost, Element[]> {
  const starts = new Map<string, Element[]>();
  const keysOf = ({ text }: DescribedPost): string[] =>
    [text, text.trimStart().split("\n", 1)[0] ?? ""]
      .map((start) => keyOf(start.trimStart()))
      .filter(Boolean);
  for (const key of posts.flatMap(keysOf)) starts.set(key, []);
  for (const { block, element } of starts.size > 0 ? drafts : []) {
    if (block.type !== "quote") starts.get(keyOf(blockText(block)))?.push(element);
  }
  return new Map(
    posts.map((post) => [
      post,
      keysOf(post)
        .map((key) => starts.get(key))
        .find((found) => found?.length) ?? [],
    ]),
  );
}

/** Where the markup shows no posts: around each text, the widest element that is not much longer. */
export function describedBounds(located: ReadonlyMap<DescribedPost, Element[]>): Element[] {
  const lengths = new Map<Element, number>();
  for (const [{ text }, [start, other]] of located)
    if (start && !other) lengths.set(start, text.length);
  const starts = [...lengths.keys()].sort((a, b) => a.index - b.index);
  // A reply left out would read as part of the post before it.
  if (starts.length < Math.max(2, 0.8 * located.size)) return [];
  return starts
    .map((start, at) => {
      const neighbours = [starts[at - 1], starts[at + 1]];
      const fits = (box: Element): boolean =>
        box.textLength <= 1.2 * (lengths.get(start) ?? 0) + 150 &&
        !neighbours.some((other) => other && box.contains(other));
      let box = start;
      while (box.parent && fits(box.parent)) box = box.parent;
      return box;
    })
    .sort((a, b) => a.index - b.index);
}
