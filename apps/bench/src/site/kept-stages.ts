import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { type CallContext, type Page, WebfetchError } from "@webfetch/core";
import type { SiteStages } from "@webfetch/flow";
import { createLinkRanker, createRanker } from "@webfetch/rank";
import { REPLY_COSTS } from "@webfetch/tools";
import { extractedPage } from "../recall/extracted-pages.js";
import { siteFileContent, surveySite } from "./internals.js";
import type { Manual } from "./manuals.js";
import { fileOf } from "./serve-manual.js";

export const BUDGET = { maxPages: 12, maxTokens: 1200, forceFresh: false };

export const unhurried = (): CallContext => ({
  signal: new AbortController().signal,
  deadline: Date.now() + 3_600_000,
  emit: () => {},
});

export async function keptPage(manual: Manual, url: string): Promise<Page | undefined> {
  const path = fileOf(manual, new URL(url).pathname);
  return path ? extractedPage({ url, title: "", path }) : undefined;
}

/** The maps among the manual's files. */
export async function mapsOf(manual: Manual): Promise<Page[]> {
  async function readFile(url: string): Promise<Page> {
    const path = fileOf(manual, new URL(url).pathname);
    if (!path) return { url, title: "", blocks: [] };
    const file = { url, headers: {}, body: readFileSync(path) };
    return { url, ...(await siteFileContent(basename(path), file)) };
  }
  return (await surveySite(manual.url, readFile, unhurried())).maps;
}

/** Stages that take a manual's pages from its files, and extract each once. */
export function keptStages(manual: Manual, maps: Page[]): SiteStages {
  const unused = (): never => {
    throw new Error("Asking a site needs no engine.");
  };
  return {
    findHits: unused,
    parseText: unused,
    async readPage(url) {
      const page = await keptPage(manual, url);
      if (page) return { page, from: "web", ageMs: 0, storedAt: 0 };
      throw new WebfetchError("not_found", "The manual has no such page.", { hint: "" });
    },
    graceMs: 3_600_000,
    ranker: createRanker,
    costs: REPLY_COSTS,
    surveySite: async () => ({ allows: () => true, maps }),
    linkRanker: createLinkRanker,
    freshnessOf: () => "stable",
  };
}
