import {
  abortError,
  type CallContext,
  type ErrorCode,
  type FetchedPage,
  type Page,
  type Reader,
  type Validators,
  WebfetchError,
  withDeadline,
} from "@webfetch/core";
import type { HttpClient } from "@webfetch/http";
import { obstacleError } from "../document/obstacle-error.js";
import type { Extractor } from "../document/read-document.js";
import { identify } from "../document/read-document.js";
import { type Labels, sniffBytes } from "../document/sniff-format.js";
import { createBrowserRenderer } from "../fallback/browser-renderer.js";
import type { Fallback } from "../fallback/fallback.js";
import { createJinaReader, type JinaOptions } from "../fallback/jina-reader.js";
import type { BrowserOptions } from "../fallback/launch-browser.js";
import { betterSources } from "./better-sources.js";
import { type Download, type Downloader, downloadPage } from "./download-page.js";
import { createExtractPool } from "./extract-pool.js";
import { normalizeUrl } from "./normalize-url.js";
import { readLocalFile } from "./read-local-file.js";
import { createRobotsCheck } from "./robots.js";
import { type SizeOptions, sizeLimit } from "./size-limits.js";
import { useFallbacks } from "./use-fallbacks.js";

export type Renderer = "off" | "browser" | "jina";

export interface ReaderOptions extends SizeOptions, BrowserOptions, JinaOptions {
  http: HttpClient;
  extractor?: Extractor;
  /** One deadline over DNS, redirects, body and extraction. Defaults to 8,000. */
  pageTimeoutMs?: number;
  /** What to try, in order, when a page is built by scripts or refused. Off by default. */
  renderer?: Renderer | readonly Renderer[];
  obeyRobots?: boolean;
}

/** A call with no context is bounded by the page timeout alone. */
type Context = Partial<CallContext>;

export interface PageReader extends Reader {
  /** Reads an `http:` or `https:` address; one without a scheme is taken as https. */
  read(url: string, context?: Context): Promise<FetchedPage>;
  /** Reads bytes already at hand, under the size limits, and off this thread if they are many. */
  extract(bytes: Uint8Array, labels: Labels, context?: Context): Promise<Page>;
  /** Reads a regular file inside one of `folders`, by real path. Never a dotfile or `node_modules`. */
  readFile(fileUrl: string, folders: readonly string[], context?: Context): Promise<Page>;
  /** Stops the workers and the browser. The `http` client is its owner's to close. */
  close(): Promise<void>;
}

/** A browser has to start, load the page and run its scripts. */
const FALLBACK_TIME_FACTOR = 1.5;
/** After these, another source of the same document would fare no better. */
const FINAL: ReadonlySet<ErrorCode> = new Set(["timeout", "aborted"]);

function createFallbacks(options: ReaderOptions): Fallback[] {
  const { http, renderer = "off" } = options;
  return [...new Set([renderer].flat())].flatMap((name) => {
    if (name === "browser") return createBrowserRenderer(http, options);
    if (name === "jina") return createJinaReader(http, options, sizeLimit("text", options).bytes);
    if (name === "off") return [];
    throw new WebfetchError("invalid_setting", `There is no renderer named "${name}".`, {
      hint: "Set WEBFETCH_RENDERER to off, browser or jina.",
    });
  });
}

function webUrl(input: string): URL {
  const url = new URL(normalizeUrl(input));
  if (url.protocol !== "file:") return url;
  throw new WebfetchError("file_forbidden", "A file: URL is not read as a web page.", {
    hint: "To read local files, name their folder in WEBFETCH_DIRS or with --dir.",
  });
}

async function downloadBest(
  downloader: Downloader,
  url: URL,
  { reportAs, validators }: { reportAs: string; validators: Validators },
  context: CallContext,
): Promise<Download> {
  const download = (source: string): Promise<Download> =>
    downloadPage(downloader, { url: source, reportAs, validators }, context);
  for (const source of betterSources(url)) {
    const result = await download(source).catch((error: WebfetchError) => {
      if (FINAL.has(error.code)) throw error;
      return { error };
    });
    if (result === "unchanged") return result;
    // Sent back to the framing page: this source doesn't have the document.
    if ("page" in result && betterSources(new URL(result.page.url)).length === 0) return result;
  }
  return download(url.href);
}

export function createReader(options: ReaderOptions): PageReader {
  const { http, extractor, pageTimeoutMs = 8000, obeyRobots } = options;
  const pool = createExtractPool();
  const robots = obeyRobots ? createRobotsCheck(http) : undefined;
  const downloader: Downloader = { http, pool, limits: options, extractor, robots };
  const fallbacks = createFallbacks(options);
  const plan = { fallbacks, downloader, timeoutMs: pageTimeoutMs * FALLBACK_TIME_FACTOR };

  async function revalidate(
    input: string,
    validators: Validators,
    context: Context = {},
  ): Promise<FetchedPage | "unchanged"> {
    const url = webUrl(input);
    const deadline = {
      ms: pageTimeoutMs,
      what: `Reading ${url.host}`,
      hint: "Try again or try another source. For slow sites and long PDFs, raise WEBFETCH_PAGE_TIMEOUT_MS.",
    };
    const result = await withDeadline(context, deadline, (inner) =>
      downloadBest(downloader, url, { reportAs: input, validators }, inner),
    );
    if (result === "unchanged" || "page" in result) return result;
    return useFallbacks(plan, url.href, result, context);
  }

  async function extract(bytes: Uint8Array, labels: Labels, context: Context = {}): Promise<Page> {
    const { signal = new AbortController().signal } = context;
    if (signal.aborted) throw abortError(signal);
    const limit = sizeLimit(sniffBytes(bytes, labels.contentType), options);
    if (bytes.length > limit.bytes) throw limit.refusal();
    const { page, obstacle } = await pool.read(identify(bytes, labels, extractor), signal);
    if (obstacle && /^https?:/i.test(labels.url)) throw obstacleError(obstacle, labels.url);
    return page;
  }

  return {
    // With no validators to match, a reply is never "unchanged".
    read: (url, context) => revalidate(url, {}, context) as Promise<FetchedPage>,
    revalidate,
    extract,
    readFile: async (url, folders, context) =>
      extract(await readLocalFile(url, folders, options), { url }, context),
    async close() {
      await Promise.all([pool.close(), ...fallbacks.map((fallback) => fallback.close?.())]);
    },
  };
}
