import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { dataPath } from "../paths.js";

export const FOLD_COUNT = 5;

/** One page of WCXB, with the main content its labellers chose. */
export interface LabelledPage {
  file: string;
  url: string;
  type: string;
  text: string;
  /** Snippets that the main content should hold, and some that it should not. */
  with: string[];
  without: string[];
  /** Pages of one site share a fold, so that no model is tested on a site it learned from. */
  fold: number;
}

export function hashOf(text: string): number {
  return createHash("sha256").update(text).digest().readUInt32BE();
}

function siteOf(url: string): string {
  const host = URL.canParse(url) ? new URL(url).hostname : url;
  return /[^.]+\.(?:(?:com?|org|net|gov|ac|edu)\.)?[^.]+$/.exec(host)?.[0] ?? host;
}

export function labelledPages(): LabelledPage[] {
  const lines = gunzipSync(readFileSync(dataPath("extraction/wcxb/labels.jsonl.gz"))).toString();
  return lines
    .trim()
    .split("\n")
    .map((line) => {
      const label = JSON.parse(line) as Omit<LabelledPage, "fold">;
      const { file, url, type, text } = label;
      const fold = hashOf(siteOf(url || file)) % FOLD_COUNT;
      return {
        file,
        url,
        type,
        text: text ?? "",
        with: label.with ?? [],
        without: label.without ?? [],
        fold,
      };
    });
}

/** The same pages on every run. */
export function sampleOf(pages: LabelledPage[], size: number): LabelledPage[] {
  const ranked = pages.map((page) => ({ page, rank: hashOf(page.file) }));
  ranked.sort((a, b) => a.rank - b.rank);
  return ranked.slice(0, size).map(({ page }) => page);
}

export function bytesOf({ file }: LabelledPage): Buffer {
  return gunzipSync(readFileSync(dataPath("extraction/wcxb/pages", file)));
}
