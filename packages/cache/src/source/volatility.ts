import type { Freshness, SearchQuery } from "@webfetch/core";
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

/** How fast a question's answer changes. No wording shows that it never does: only a caller can. */
export function freshnessOf(search: Pick<SearchQuery, "query" | "timeRange">): Freshness {
  const query = search.query.trim().replace(/\s+/g, " ").replaceAll("’", "'");
  const isLive = search.timeRange === "day" || LIVE.test(query) || LIVE_ELSEWHERE.test(query);
  return isLive ? "realtime" : "recent";
}
