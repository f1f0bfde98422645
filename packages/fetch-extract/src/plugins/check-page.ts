import type { Block, Page, Post } from "@webfetch/core";
import * as v from "valibot";
import { cleanText } from "../document/clean-text.js";
import { pluginError } from "./plugin-errors.js";

const text = v.pipe(v.string(), v.transform(cleanText));
const line = v.pipe(
  text,
  v.transform((value) => value.replaceAll("\n", " ")),
);
const lines = v.array(line);
const date = v.optional(v.pipe(v.string(), v.isoDate()));
const whole = v.pipe(v.number(), v.safeInteger());
const positive = v.pipe(whole, v.minValue(1));
const flag = v.optional(
  v.pipe(
    v.boolean(),
    v.transform((isSet) => isSet || undefined),
  ),
);

// A field that is not listed would be dropped, so `satisfies` has the compiler ask for each new one.
const post = {
  number: positive,
  author: v.optional(line),
  date,
  score: v.optional(v.number()),
  accepted: flag,
  closing: flag,
  lastWord: flag,
  marks: v.optional(lines),
} satisfies Record<keyof Post, unknown>;

const base = {
  path: lines,
  boilerplate: flag,
  anchors: v.optional(lines),
  links: v.optional(v.array(v.object({ url: line, text: line }))),
  pageNumber: v.optional(positive),
  post: v.optional(v.object(post)),
} satisfies Record<Exclude<keyof Block, "type">, unknown>;
const prose = { ...base, text, markdown: v.optional(text) };

const block = v.variant("type", [
  v.object({ ...prose, type: v.literal("heading"), level: v.pipe(positive, v.maxValue(6)) }),
  v.object({ ...prose, type: v.literal("paragraph"), image: flag }),
  v.object({
    ...prose,
    type: v.literal("item"),
    depth: v.pipe(whole, v.minValue(0)),
    ordinal: v.optional(whole),
  }),
  v.object({ ...prose, type: v.picklist(["term", "quote"]) }),
  v.object({ ...base, type: v.literal("code"), text, language: v.optional(line) }),
  v.object({ ...base, type: v.literal("raw"), text, language: v.optional(line) }),
  v.object({
    ...base,
    type: v.literal("table"),
    caption: v.optional(line),
    header: lines,
    rows: v.array(lines),
    linkedRows: v.optional(v.array(lines)),
  }),
]);

const page = v.object({
  title: line,
  author: v.optional(line),
  date,
  language: v.optional(line),
  status: v.optional(line),
  notes: v.optional(lines),
  blocks: v.array(block),
  pageCount: v.optional(v.number()),
  faults: v.optional(
    v.array(v.object({ pageNumber: v.number(), kind: v.picklist(["scan", "symbols", "damaged"]) })),
  ),
} satisfies Record<
  Exclude<keyof Page, "url" | "via" | "rawText" | "bookmarks" | "partial">,
  unknown
>);

/** A plugin's page as plain data with clean text, at `url`. Throws if it is malformed. */
export function checkPage(who: string, given: unknown, url: string): Page {
  const result = v.safeParse(page, given, { abortEarly: true });
  if (result.success) return { url, ...result.output };
  const [issue] = result.issues;
  const wanted = issue.expected ?? issue.type;
  const fault = issue.input === undefined ? "is missing" : `is not valid (expected ${wanted})`;
  throw pluginError(who, `returned a malformed page: ${v.getDotPath(issue) ?? "it"} ${fault}`);
}
