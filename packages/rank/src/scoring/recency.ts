import type { Page } from "@webfetch/core";
import type { Query } from "../query/parse-query.js";
import { sum } from "./term-weights.js";

const DAY_MS = 86_400_000;
/** A page this much older than the newest gets half its credit. */
const HALF_CREDIT_DAYS = 30;
const TIMELY_SHARE = 1.5;
const DAY_IN_PATH = /[/_-]((?:19|20)\d\d)([/-])(0[1-9]|1[0-2])(?:\2([0-3]\d))?(?=[/_.-]|$)/;
const YEAR = /\b(?:1[5-9]|20)\d\d\b/g;

/** When a page was published, by its own word or else by its address. */
function publishedAt({ date, url }: Page): number | undefined {
  const [, year, , month, day = "15"] = DAY_IN_PATH.exec(url.replace(/[?#].*/, "")) ?? [];
  return [date, year && `${year}-${month}-${day}`]
    .map((text) => Date.parse(text ?? ""))
    .find((time) => time < Date.now() + 2 * DAY_MS);
}

/** A year before the newest page's may be the time asked about, or only part of a name. */
function namesEarlierYear({ text }: Query, newest: number): boolean {
  const years = text.match(YEAR)?.map(Number);
  return years !== undefined && Math.max(...years) < new Date(newest).getUTCFullYear();
}

/**
 * How much newer than the others each page is. Reports of like events share their words, and the
 * latest is the likeliest to be meant. An undated page gets 0, and where few are dated, as outside
 * the news, so nearly does every page.
 */
export function recencies(pages: readonly Page[], query: Query): number[] {
  const times = pages.map(publishedAt);
  const dated = times.filter((time) => time !== undefined);
  const newest = Math.max(...dated);
  if (!query.cues.timely && namesEarlierYear(query, newest)) return pages.map(() => 0);
  const credit = (time: number): number => 1 / (1 + (newest - time) / DAY_MS / HALF_CREDIT_DAYS);
  const usual = sum(dated.map(credit)) / dated.length;
  const share = (dated.length / pages.length) ** 2 * (query.cues.timely ? TIMELY_SHARE : 1);
  return times.map((time) => (time === undefined ? 0 : share * (credit(time) - usual)));
}
