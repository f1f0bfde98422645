import { printable } from "@webfetch/core/text";
import type { WebfetchEvent } from "webfetch";

/** An event, and when it came, in milliseconds since the call began. */
export interface Moment {
  event: WebfetchEvent;
  at: number;
}

interface Bar {
  mark: string;
  from: number;
  to: number;
}

interface Row {
  name: string;
  bars: Bar[];
  outcome: string;
}

const NAME_WIDTH = 32;
const BAR_WIDTH = 28;
const MARKS = { wait: "░", work: "█" };

const bar = (mark: string, { at }: Moment, ms: number): Bar => ({
  mark,
  from: Math.max(0, at - ms),
  to: at,
});
const inMs = (ms: number): string => `${Math.round(ms)} ms`;

function shorten(text: string, width: number): string {
  const characters = [...text.replace(/\s+/g, " ")];
  return characters.length <= width
    ? characters.join("")
    : `${characters.slice(0, width - 1).join("")}…`;
}

function pageName(url: string): string {
  const name = url.replace(/^\w+:\/\/(www\.)?/, "");
  return name.length <= NAME_WIDTH ? name : `${name.slice(0, 13)}…${name.slice(14 - NAME_WIDTH)}`;
}

function rowOf(moment: Moment, moments: Moment[]): Row | undefined {
  const { event } = moment;
  switch (event.type) {
    case "provider":
      return {
        name: event.provider,
        bars: [bar(MARKS.wait, moment, event.ms)],
        outcome: `${event.error ?? `${event.hits} hits`}, ${inMs(event.ms)}`,
      };
    case "hits":
      return event.from === "provider"
        ? undefined
        : {
            name: "cache",
            bars: [bar(MARKS.work, moment, 0)],
            outcome: `${event.count} hits (${event.from})`,
          };
    case "page": {
      const bars = [bar(MARKS.wait, moment, event.ms)];
      const outcome: string[] = [event.error ?? event.fate];
      for (const step of moments) {
        const { event: each } = step;
        if ((each.type !== "fetch" && each.type !== "extract") || each.url !== event.url) continue;
        if (each.type === "extract") bars.push(bar(MARKS.work, step, each.ms));
        outcome.push(`${each.type} ${inMs(each.ms)}`);
      }
      return {
        name: pageName(event.url),
        bars,
        outcome: [...outcome, ...(outcome.length > 1 ? [] : [inMs(event.ms)])].join(", "),
      };
    }
    case "rank":
      return {
        name: event.reranked ? "rank, with models" : "rank",
        bars: [bar(MARKS.work, moment, event.ms)],
        outcome: inMs(event.ms),
      };
    default:
      return undefined;
  }
}

function draw({ name, bars, outcome }: Row, total: number): string {
  const cells = Array.from({ length: BAR_WIDTH }, () => " ");
  const cellAt = (ms: number): number =>
    Math.min(BAR_WIDTH - 1, Math.floor((ms / total) * BAR_WIDTH));
  for (const { mark, from, to } of bars) cells.fill(mark, cellAt(from), cellAt(to) + 1);
  return `${name.padEnd(NAME_WIDTH)} │${cells.join("")}│ ${outcome}`;
}

/** A timeline of a search, and why each passage won. */
export function explain(moments: Moment[]): string {
  const total = Math.max(1, moments.at(-1)?.at ?? 0);
  const rows = moments.flatMap((moment) => rowOf(moment, moments) ?? []);
  const picks = moments.flatMap(({ event }) => (event.type === "rank" ? event.picks : []));
  const reasons = picks.flatMap(({ score, text, reasons: why }) => [
    `${score.toFixed(1).padStart(5)}  ${shorten(text, 84)}`,
    `       ${why.join(", ")}`,
  ]);
  const timeline = [
    `Timeline, ${inMs(total)} (${MARKS.wait} waiting, ${MARKS.work} working)`,
    ...rows.map((row) => draw(row, total)),
  ];
  return printable(
    [...timeline, ...(picks.length > 0 ? ["", "Why each passage won", ...reasons] : []), ""].join(
      "\n",
    ),
  );
}
