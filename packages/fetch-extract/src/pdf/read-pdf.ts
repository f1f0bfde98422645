import { type Page, type PageFault, WebfetchError } from "@webfetch/core";
import { mainLength } from "@webfetch/core/page";
import type { PagesJob } from "../formats/format-row.js";
import { Layout } from "./layout.js";
import { largestText, readBookmarks, readMetadata } from "./metadata.js";
import { BlockWriter, type Resume } from "./pdf-blocks.js";
import { damaged, type PdfDocument, withDocument } from "./pdfium.js";
import { withForm } from "./text/annotations.js";
import type { Fonts } from "./text/glyphs.js";
import { readSheet, type Sheet } from "./text/read-sheet.js";

/** A document of up to this many pages is read whole, whatever was asked for. */
const SHORT_DOCUMENT = 24;
/** Of a longer one, this many pages show what its body text and running headers look like. */
const SAMPLE_PAGES = 4;
const LEAST_SAMPLE_MS = 1000;
/** How far back to look for the header of a table that runs on to the first page. */
const LONGEST_TABLE = 12;
/** A low estimate, for telling a long job from a short one. */
const CHARACTERS_A_PAGE = 2500;

function sampleOf(pageCount: number): number[] {
  if (pageCount <= SHORT_DOCUMENT) return Array.from({ length: pageCount }, (_, at) => at + 1);
  const step = Math.floor(pageCount / (SAMPLE_PAGES + 1));
  // Odd and even pages have different headers.
  return [1, ...Array.from({ length: SAMPLE_PAGES }, (_, at) => (at + 1) * (step | 1))];
}

function noText(faults: readonly PageFault[]): WebfetchError {
  if (faults.some(({ kind }) => kind === "damaged")) return damaged();
  return new WebfetchError("no_text_layer", "The PDF has no text layer; its pages are images.", {
    hint: "Find another copy, or run it through OCR first.",
  });
}

function readPages(document: PdfDocument, form: number, url: string, job: PagesJob): Page {
  const { pageCount } = document;
  const { characters = Number.POSITIVE_INFINITY, until = Number.POSITIVE_INFINITY } = job;
  const { first = 1, last = pageCount } = job;
  const [layout, fonts, learnt] = [new Layout(), new Map() as Fonts, new Map<number, Sheet>()];
  const learn = (number: number): Sheet => {
    const sheet = learnt.get(number) ?? readSheet(document, form, fonts, number);
    if (!learnt.has(number)) layout.learn(sheet);
    learnt.set(number, sheet);
    return sheet;
  };

  // What is read without the sample keeps its headers, and is stored so.
  const sampleUntil = Math.max((Date.now() + until) / 2, Date.now() + LEAST_SAMPLE_MS);
  for (const number of sampleOf(pageCount)) if (Date.now() < sampleUntil) learn(number);
  const bookmarks = readBookmarks(document);
  const metadata = readMetadata(document);
  metadata.title ||= largestText(layout.layOut(learn(1)), layout.joiner);

  // The page before the first may start its opening sentence or table.
  let start = Math.max(1, first - 1);
  const isTable = (number: number): boolean =>
    layout.layOut(learn(number)).regions[0]?.[0]?.kind === "table";
  if (first > 1 && isTable(first))
    while (start > Math.max(1, first - LONGEST_TABLE) && isTable(start)) start--;

  const writer = new BlockWriter({
    url,
    pageCount,
    firstPage: start,
    bookmarks,
    joiner: layout.joiner,
  });
  const faults: PageFault[] = [];
  const write = (number: number): number => {
    const page = layout.layOut(learn(number));
    learnt.delete(number);
    if (page.fault) faults.push({ pageNumber: number, kind: page.fault });
    return mainLength(writer.writePage(page));
  };
  for (let number = start; number < first; number++) write(number);
  if (job.resume) writer.resume(job.resume as Resume);
  // The end of a sentence that moves back a page is not counted.
  let [end, length] = [first, write(first)];
  while (end < Math.min(last, pageCount) && length < characters && Date.now() < until)
    length += write(++end);
  const headings = writer.headings;
  // The page after the last may end its closing sentence.
  if (end < pageCount) write(end + 1);
  const resume: Resume = { headings, isMended: writer.mendedPage === end + 1 };

  const isRead = ({ pageNumber = 0 }): boolean => pageNumber >= first && pageNumber <= end;
  const blocks = writer.blocks.filter(isRead);
  const isWhole = first === 1 && end === pageCount;
  if (isWhole && blocks.length === 0) throw noText(faults);
  return {
    url,
    ...metadata,
    blocks,
    pageCount,
    ...(pageCount > SHORT_DOCUMENT && bookmarks.length > 0 && { bookmarks }),
    ...(faults.some(isRead) && { faults: faults.filter(isRead) }),
    ...(!isWhole && { partial: { first, last: end, resume } }),
  };
}

/** The pages that `job` asks for, or "long" if they are many and it is meant for short work only. */
export function readPdf(bytes: Uint8Array, url: string, job: PagesJob): Promise<Page | "long"> {
  return withDocument(bytes, (document) => {
    const { pageCount } = document;
    const { first = 1, last = pageCount, characters = Number.POSITIVE_INFINITY, until } = job;
    if (pageCount === 0) throw damaged();
    const isShort = pageCount <= SHORT_DOCUMENT;
    const pages = Math.min(Math.min(last, pageCount) - first + 1, characters / CHARACTERS_A_PAGE);
    if (job.onlyIfShort && pages > SHORT_DOCUMENT) return "long";
    return withForm(document, (form) => {
      // A page that is not there is for the caller to name, who is told how many there are.
      const asked = { ...job, first: Math.min(first, pageCount) };
      const whole = isShort && !job.resume && readPages(document, form, url, { until });
      const isEnough = whole && (whole.partial?.last ?? pageCount) >= asked.first;
      return isEnough ? whole : readPages(document, form, url, asked);
    });
  });
}
