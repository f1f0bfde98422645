import type { Freshness, SearchQuery } from "@webfetch/core";
import { looksForeign } from "../looks-foreign.js";
import { anyPhrase } from "../word-set.js";

/** Changes within the day. */
const LIVE = anyPhrase(`
  today, tonight, tomorrow, yesterday, now, at the moment, live(?! (?:in|on|at|to|with|for)\\b|\\W*$),
  breaking(?! changes?), news, headlines?, trending, real-?time, just (?:announced|released|happened),
  this (?:morning|afternoon|evening|week|weekend), last (?:night|hour|24 hours), what time is it,
  current (?:time|date), prices?, priced, stocks?, shares, market cap, exchange rates?,
  (?:mortgage|interest) rates?, (?:usd|eur|gbp|jpy|btc|eth) (?:to|in), bitcoin, futures, odds,
  scores?, standings, who(?: is|'s) (?:winning|leading|ahead), (?:election|lottery|match) results,
  weather, forecasts?, temperature (?:in|outside), (?:is it|will it) (?:rain|snow)\\w*, air quality,
  traffic, outages?, (?:is|are) (?:\\S+ ){1,3}(?:down|open|delayed), (?:flight|service) status,
  how much (?:is|are) (?:\\S+ ){1,3}per, who won (?:[^\\s\\d]+ ){1,5}(?:game|match|fight|race)(?=\\W*$)`);

/** The same few notions in other widely used languages. */
const LIVE_ELSEWHERE = new RegExp(
  [
    "(?<!\\p{L})(?:hoy|ahora|precios?|clima|noticias|aujourd|maintenant|prix|météo|heute|jetzt",
    "|preise?|wetter|aktienkurs|oggi|adesso|prezzo|meteo|hoje|agora|preço|vandaag|dzisiaj|pogoda",
    "|bugün|сегодня|сейчас|погода|цена|курс|новости|اليوم|الآن|سعر|الطقس|आज|मौसम|कीमत)(?!\\p{L})",
    "|今天|今日|现在|現在|天气|天氣|天気|价格|價格|価格|股价|株価|汇率|比分|速報|오늘|지금|날씨|가격|주가|วันนี้|ราคา",
  ].join(""),
  "iu",
);

/** Tied to when it is asked, or to a record, an office or a tally that moves on. */
const MOVING = anyPhrase(`
  latest, newest, new(?! (?:york|zealand|jersey|mexico|delhi|orleans|england|testament)), next,
  recent\\w*, current\\w*, last, previous, upcoming, future, still, yet, so far, ago, since, ever,
  anymore, all[- ]time, to date, this (?:year|month|season|quarter), how old (?:is|are), incumbent,
  reigning, defending, best, top, most, least, \\w+(?:ng|g|gg|ll|st|ch|ld|gh|rt|ow|ep|ap)est,
  (?:holds?|world) record, record for, rank\\w*, costs?, worth, salary, population, versions?,
  releases?, updates?, deprecated, available, schedule\\w*, (?:has|have) (?:\\S+ ){0,8}(?:been|won)`);

/** Asks about something that is over. */
const PAST = anyPhrase(`
  did, (?<!^)was, were, born, died, buried, wrote, written, won, began, became, built, made, sang, took,
  gave, fought, led, drew, found(?:ed|ers?), invent(?:ed|or), discovered, originated?, ancient,
  history of, origins? of, etymology, \\d+(?:st|nd|rd|th) century, \\d+ (?:bce?|ad),
  (?<=^(?:who|what|which) (?:\\S+ ){0,3})(?<!\\b(?:is|are|has|have|be|the|an?) (?:\\S+ ){0,3})\\w{2,}[^e\\W]ed`);

/** Asks about meaning, nature or authorship. */
const TIMELESS = anyPhrase(`
  defin(?:e|ition), meaning of, what does .+ (?:mean|stand for), synonyms?, how to (?:spell|pronounce),
  capital (?:city )?of, (?:author|composer|director) of the (?:book|novel|film|movie|play|opera),
  theorem, proof, formula (?:for|of), equation, (?:square|cube) root, derivative of, integral of,
  (?:boiling|melting|freezing) point, atomic (?:number|mass|weight), chemical (?:symbol|formula),
  speed of (?:light|sound), anatomy, how many \\w+ (?:are )?in an? \\w+`);

/** The present state of something, even if the question also looks back. */
const PRESENT_OFFICE =
  /^(?:who|where)(?: is| are|'s| does| do)\b(?!.*\b(?:buried|of the (?:book|novel|film|movie))\b)|^how (?:many|much)\b.*\b(?:has|have|does|do)\b/i;

/** In the past tense, but with no date it means the last time. */
const LAST_TIME =
  /^(?:did|what happened|(?:who|which \w+) (?:won|lost|beat|scored|died|resigned))\b(?!.*\b(?:first|war|battle)\b)|\b(?:elections?|game|match|vote|meeting)\W*$/i;

function yearsIn(query: string): number[] {
  return [...query.matchAll(/\b(1\d{3}|2[01]\d\d)s?\b/g)].map(([, year]) => Number(year));
}

function isSettled(query: string): boolean {
  if (looksForeign(query) || MOVING.test(query) || PRESENT_OFFICE.test(query)) return false;
  const lastYear = new Date().getFullYear() - 1;
  const years = yearsIn(query);
  if (years.some((year) => year >= lastYear)) return false;
  // A bare number may be a model or a port; after "in" or "the" it is a year.
  const namesOldYear = years.some((year) =>
    new RegExp(`\\b(?:in|the|of) ${year}`, "i").test(query),
  );
  return namesOldYear || (PAST.test(query) && !LAST_TIME.test(query)) || TIMELESS.test(query);
}

/** How fast a question's answer changes, by its wording. It is `stable` only on clear evidence. */
export function freshnessOf(search: Pick<SearchQuery, "query" | "timeRange">): Freshness {
  const query = search.query.trim().replace(/\s+/g, " ").replaceAll("’", "'");
  if (search.timeRange === "day" || LIVE.test(query) || LIVE_ELSEWHERE.test(query)) {
    return "realtime";
  }
  return !search.timeRange && isSettled(query) ? "stable" : "recent";
}
