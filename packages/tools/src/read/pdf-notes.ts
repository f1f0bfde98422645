import { type Page, type PageFault, WebfetchError } from "@webfetch/core";
import { pageList } from "@webfetch/core/page";
import type { NextCall } from "../next-call.js";
import { atPage, type PageRange } from "./pdf-pages.js";

const WORDING: Record<PageFault["kind"], (pages: string) => string> = {
  scan: (pages) => `No text was read from the scan or picture on ${pages}.`,
  symbols: (pages) =>
    `A font on ${pages} has no Unicode map, so signs and units there may be wrong or show as \ufffd.`,
  damaged: (pages) => `The file is damaged on ${pages}, which could not be read.`,
};

const pictureCall = (url: string, pageNumber: number, nextCall: NextCall): string =>
  nextCall({ url: atPage(url, pageNumber), offset: 0, image: true });

/** What a reply lacks of the pages in `range`, or may have wrong on the pages that it `shows`. */
export function faultNotes(
  { faults = [] }: Page,
  { range, shows }: { range: PageRange; shows(pageNumber: number): boolean },
  url: string,
  nextCall: NextCall,
): string[] {
  const inRange = faults.filter(({ pageNumber: at }) => at >= range.first && at <= range.last);
  return (["scan", "symbols", "damaged"] as const).flatMap((wanted) => {
    const numbers = inRange
      .filter(
        ({ kind, pageNumber }) => kind === wanted && (kind !== "symbols" || shows(pageNumber)),
      )
      .map(({ pageNumber }) => pageNumber);
    if (numbers[0] === undefined) return [];
    const look = ` To see page ${numbers[0]}: ${pictureCall(url, numbers[0], nextCall)}`;
    return WORDING[wanted](pageList(numbers)) + (wanted === "damaged" ? "" : look);
  });
}

/** A model can read a scan itself, so the error for one gives the call for its picture. */
export function withPictureHint(thrown: unknown, url: string, nextCall: NextCall): unknown {
  const error = WebfetchError.from(thrown);
  if (error.code !== "no_text_layer") return thrown;
  const pageNumber = Number(/#page=(\d+)/.exec(url)?.[1] ?? 1);
  const hint = `Read each page as a picture: ${pictureCall(url, pageNumber, nextCall)}`;
  return WebfetchError.fromJSON({ ...error.toJSON(), hint });
}
