import { type Hit, type Page, type Provenance, type Source, TEXT_GAP } from "@webfetch/core";
import { withBlocksOf } from "@webfetch/core/page";
import type { Reading } from "./read-pages.js";

/** What is ranked for one hit. */
export interface Evidence {
  page: Page;
  via?: Source["via"];
  /** What the engine showed of a page that was read. */
  snippet?: string;
  /** Set if the page itself was read. */
  provenance?: Provenance;
}

type ParseText = (text: string, url: string) => Promise<Page>;

/** Each excerpt is parsed alone, so that its headings or open code fence don't run into the next. */
async function parseExcerpts(text: string, url: string, parseText: ParseText): Promise<Page> {
  const parts = await Promise.all(text.split(TEXT_GAP).map((excerpt) => parseText(excerpt, url)));
  const blocks = parts
    .filter((part) => part.blocks.length > 0)
    .flatMap((part, at): Page["blocks"] =>
      at === 0
        ? part.blocks
        : [{ type: "paragraph", text: TEXT_GAP.trim(), path: [] }, ...part.blocks],
    );
  // Anchors made from the provider's headings need not be the page's.
  return {
    url,
    title: parts[0]?.title ?? "",
    blocks: blocks.map(({ anchors: _, ...block }) => block),
  };
}

/** The page that a hit's own words make: the text it brought, or else its snippet. */
async function fromHit(hit: Hit, parseText?: ParseText): Promise<Evidence | undefined> {
  const { url, title, date, text, snippet } = hit;
  const parsed =
    text && parseText
      ? await parseExcerpts(text, url, parseText).catch(() => undefined)
      : undefined;
  if (parsed?.blocks.length) {
    return {
      page: { url, title: title || parsed.title, date, blocks: parsed.blocks },
      via: "provider",
    };
  }
  if (!snippet) return undefined;
  const blocks: Page["blocks"] = [{ type: "paragraph", text: snippet, path: [] }];
  return { page: { url, title, date, blocks }, via: "snippet" };
}

function fromPage(page: Page & Provenance, hit: Hit): Evidence {
  const { url, title, date = hit.date, via, status, notes, faults } = page;
  // A folder's snippet is found by matching words, which tells the ranker nothing new.
  const snippet = url.startsWith("file:") ? "" : hit.snippet;
  return {
    page: withBlocksOf(page, { url, title: title || hit.title, date, status, notes, faults }),
    via,
    snippet,
    provenance: page,
  };
}

/** Each hit's page, or failing that its own words. Hits that lead to one page count once. */
export async function gatherEvidence(
  readings: Reading[],
  parseText?: ParseText,
): Promise<Evidence[]> {
  const byAddress = new Map<string, Evidence>();
  for (const { hit, page } of readings) {
    const evidence = page ? fromPage(page, hit) : await fromHit(hit, parseText);
    if (!evidence) continue;
    const address = evidence.page.url.replace(/#.*/, "");
    if (!byAddress.get(address)?.provenance) byAddress.set(address, evidence);
  }
  return [...byAddress.values()];
}
