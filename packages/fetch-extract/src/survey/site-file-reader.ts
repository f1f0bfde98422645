import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import type {
  CallContext,
  FetchedPage,
  HostCooldowns,
  HttpResponse,
  Link,
  Page,
  Reader,
  ReadLimits,
} from "@webfetch/core";
import type { HttpClient } from "@webfetch/http";
import { decodeText } from "../document/decode-text.js";
import { cachePolicy, forbidsStoring } from "../reader/cache-policy.js";
import { obeyRetryAfter } from "../reader/obey-retry-after.js";
import { withPageTimeout } from "../reader/page-timeout.js";
import { PARSED_CHARACTERS } from "../reader/robots.js";
import { statusError } from "../reader/status-error.js";
import { readSitemap } from "./sitemap.js";
import { readInventory } from "./sphinx-inventory.js";

type Content = Pick<Page, "title" | "blocks">;

/** The title of a page whose links lead to more sitemaps. */
export const SITEMAP_INDEX = "Sitemap index";

const NOTHING: Content = { title: "", blocks: [] };
const TIMEOUT_MS = 4000;
const MAX_BYTES = 10 * 1024 * 1024;
const MAX_LINKS = 50_000;
/** RFC 9309's limit for a copy of robots.txt. */
const LIFETIME_MS = 24 * 60 * 60 * 1000;

function listOf(links: Link[], title = ""): Content {
  return { title, blocks: [{ type: "raw", text: "", path: [], links: links.slice(0, MAX_LINKS) }] };
}

async function contentOf(name: string, { body, url, headers }: HttpResponse): Promise<Content> {
  const isGzip = body[0] === 0x1f && body[1] === 0x8b;
  const bytes = isGzip
    ? await promisify(gunzip)(body, { maxOutputLength: MAX_BYTES })
    : Buffer.from(body);
  const inventory = await readInventory(bytes, url, MAX_BYTES);
  if (inventory) return listOf(inventory);
  const text = decodeText(bytes, headers["content-type"]);
  const start = text.slice(0, PARSED_CHARACTERS);
  if (name === "robots.txt") return { title: "", blocks: [{ type: "raw", text: start, path: [] }] };
  const sitemap = readSitemap(text);
  if (sitemap) return listOf(sitemap.links, sitemap.isIndex ? SITEMAP_INDEX : "");
  // Many sites answer any address with a page.
  if (name !== "llms.txt" || /^\s*<(?:!doctype|html)/i.test(start)) return NOTHING;
  const { readMarkdown } = await import("../markdown/read-markdown.js");
  return readMarkdown(start, url);
}

/**
 * Reads robots.txt and a site's maps as pages, so that a cache can keep them. A file that is missing
 * or damaged is a page with no blocks, which spares the next question the request.
 */
export function createSiteFileReader(client: HttpClient, cooldowns: HostCooldowns): Reader {
  const http = obeyRetryAfter(client, cooldowns);

  async function read(
    url: string,
    context: CallContext,
    limits?: ReadLimits,
  ): Promise<FetchedPage> {
    const { host, pathname } = new URL(url);
    const name = pathname.slice(pathname.lastIndexOf("/") + 1);
    const beforeHop = async (hop: string): Promise<void> => limits?.beforeHop?.(hop);
    const timeout = { ms: TIMEOUT_MS, what: `Reading ${name} of ${host}` };
    const response = await withPageTimeout(context, timeout, ({ signal, pauseClock }) =>
      http.request({ url }, { signal, pauseClock, beforeHop, maxBytes: MAX_BYTES }),
    );
    const error = statusError(response);
    if (error && (response.status >= 500 || response.status === 429)) throw error;
    const content = error ? NOTHING : await contentOf(name, response).catch(() => NOTHING);
    const { restricted, headers } = response;
    const isEmpty = content.blocks.length === 0;
    return {
      page: { ...content, url: response.url },
      validators: {},
      restricted,
      noStore: !isEmpty && forbidsStoring(headers),
      policy: { private: !isEmpty && cachePolicy(headers).private, maxAgeMs: LIFETIME_MS },
    };
  }

  return { read, revalidate: (url, _, context, limits) => read(url, context, limits) };
}
