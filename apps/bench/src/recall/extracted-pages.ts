import { hash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { deserialize, serialize } from "node:v8";
import type { Page } from "@webfetch/core";
import { extract } from "@webfetch/fetch-extract";
import { scratchPath } from "../paths.js";
import { loadPage, type Result } from "./questions.js";

const pages = new Map<string, Page | undefined>();

async function extractNow(result: Result): Promise<Page | undefined> {
  const { bytes, contentType } = loadPage(result);
  const page = await extract(bytes, { url: result.url, contentType }).catch(() => undefined);
  return page && { url: result.url, title: page.title, date: page.date, blocks: page.blocks };
}

/** `BENCH_KEEP_PAGES` keeps them between runs, for work that leaves extraction alone. */
async function extractOrRecall(result: Result): Promise<Page | undefined> {
  if (!process.env.BENCH_KEEP_PAGES) return extractNow(result);
  const file = scratchPath("pages", hash("sha1", result.path));
  if (existsSync(file)) return deserialize(readFileSync(file));
  const page = await extractNow(result);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, serialize(page));
  return page;
}

/** A result's page, extracted once; none if it can't be read. */
export async function extractedPage(result: Result): Promise<Page | undefined> {
  if (!pages.has(result.path)) pages.set(result.path, await extractOrRecall(result));
  return pages.get(result.path);
}
