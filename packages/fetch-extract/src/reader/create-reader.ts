import {
  type CallContext,
  type FetchedPage,
  type Format,
  type HostCooldowns,
  type Page,
  type Reader,
  type ReadLimits,
  type SiteHandler,
  type Validators,
  WebfetchError,
} from "@webfetch/core";
import { withoutLogin } from "@webfetch/core/text";
import type { HttpClient } from "@webfetch/http";
import type { Labels } from "../document/format-input.js";
import { createBrowserRenderer } from "../fallback/browser-renderer.js";
import type { Fallback } from "../fallback/fallback.js";
import { createJinaReader, type JinaOptions } from "../fallback/jina-reader.js";
import type { BrowserOptions } from "../fallback/launch-browser.js";
import { formatTable, PAGE_TIMEOUT_MS } from "../formats/table.js";
import type { SiteApiOptions } from "../sites/api/api-handler.js";
import { siteHandlerTable } from "../sites/table.js";
import { withApiFallback } from "./api-fallback.js";
import { downloadBest } from "./download-best.js";
import type { Downloader } from "./download-page.js";
import { extractDocument } from "./extract-document.js";
import { createExtractPool, type PoolOptions } from "./extract-pool.js";
import { normalizeUrl } from "./normalize-url.js";
import { obeyRetryAfter } from "./obey-retry-after.js";
import { withPageTimeout } from "./page-timeout.js";
import { createPictureReader, type PictureReader } from "./picture-reader.js";
import { readLocalFile } from "./read-local-file.js";
import { createRobotsCheck } from "./robots.js";
import { limitByStart, type SizeOptions, textLimit } from "./size-limits.js";
import { useFallbacks } from "./use-fallbacks.js";

export type Renderer = "off" | "browser" | "jina";

export interface ReaderOptions
  extends SizeOptions,
    PoolOptions,
    BrowserOptions,
    JinaOptions,
    SiteApiOptions {
  http: HttpClient;
  /** Covers DNS, redirects, body and extraction, less our own queues and stalls. Default: 8,000. */
  pageTimeoutMs?: number;
  /** What to try, in order, when a page is built by scripts or refused. Off by default. */
  renderer?: Renderer | readonly Renderer[];
  obeyRobots?: boolean;
  /** With it, a host that answers 429 with `Retry-After` is left alone for that long. */
  cooldowns?: HostCooldowns;
  /** More formats, tried before the built-in ones. */
  formats?: readonly Format[];
  /** More site handlers, asked before the built-in ones. */
  siteHandlers?: readonly SiteHandler[];
}

/** A call with no context is bounded by the page timeout alone. */
type Context = Partial<CallContext>;

export interface FileOptions extends Pick<ReadLimits, "portion"> {
  /** The page that these very bytes gave before, if it was kept. */
  kept?(bytes: Uint8Array): Promise<Page | undefined>;
}

export interface PageReader extends Reader {
  /** Reads an `http:` or `https:` address; one without a scheme is taken as https. */
  read(url: string, context?: Context, limits?: ReadLimits): Promise<FetchedPage>;
  /** Reads bytes already at hand, under the size limits, and off this thread if they are many. */
  extract(
    bytes: Uint8Array,
    labels: Labels,
    context?: Context,
    limits?: FileOptions,
  ): Promise<Page>;
  /** Reads a regular file inside one of `folders`, by real path. Never a dotfile or `node_modules`. */
  readFile(
    fileUrl: string,
    folders: readonly string[],
    context?: Context,
    options?: FileOptions,
  ): Promise<Page>;
  /** Stops the workers and the browser. The `http` client is its owner's to close. */
  close(): Promise<void>;
}

/** A browser has to start, load the page and run its scripts. */
const FALLBACK_TIME_FACTOR = 1.5;

function createFallbacks(options: ReaderOptions): Fallback[] {
  const { http, renderer = "off" } = options;
  return [...new Set([renderer].flat())].flatMap((name) => {
    if (name === "browser") return createBrowserRenderer(http, options);
    if (name === "jina") return createJinaReader(http, options, textLimit(options).bytes);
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

export function createReader(options: ReaderOptions): PageReader & { pictures: PictureReader } {
  const { pageTimeoutMs = PAGE_TIMEOUT_MS, obeyRobots, cooldowns } = options;
  const http = cooldowns ? obeyRetryAfter(options.http, cooldowns) : options.http;
  const formats = formatTable(options.formats, pageTimeoutMs);
  const handlers = siteHandlerTable(options);
  const pool = createExtractPool(options);
  const robots = obeyRobots ? createRobotsCheck(http) : undefined;
  const downloader: Downloader = { http, pool, limits: options, formats, robots };
  const fallbacks = createFallbacks(options);
  const plan = { fallbacks, downloader, timeoutMs: pageTimeoutMs * FALLBACK_TIME_FACTOR };

  async function revalidate(
    input: string,
    validators: Validators,
    context: Context = {},
    { beforeHop, portion }: ReadLimits = {},
  ): Promise<FetchedPage | "unchanged"> {
    const url = webUrl(input);
    const deadline = {
      ms: pageTimeoutMs,
      what: `Reading ${url.host}`,
      hint: "Try again or try another source. For slow sites, raise WEBFETCH_PAGE_TIMEOUT_MS.",
    };
    const wanted = { url: url.href, reportAs: withoutLogin(input), validators, beforeHop, portion };
    return withApiFallback(url, async (onApiFailure) => {
      const result = await withPageTimeout(context, deadline, (inner) =>
        downloadBest(handlers, downloader, wanted, inner, onApiFailure),
      );
      if (result === "unchanged" || "page" in result) return result;
      return useFallbacks(plan, url.href, result, context);
    });
  }

  async function extract(
    bytes: Uint8Array,
    labels: Labels,
    context: Context = {},
    { portion, kept }: FileOptions = {},
  ): Promise<Page> {
    const { signal = new AbortController().signal, deadline } = context;
    const known = kept && (await kept(bytes));
    return known ?? extractDocument(downloader, bytes, labels, { signal, deadline }, portion);
  }

  return {
    // With no validators to match, a reply is never "unchanged".
    read: (url, context, limits) => revalidate(url, {}, context, limits) as Promise<FetchedPage>,
    revalidate,
    readPortion(url, { bytes, contentType }, portion, context) {
      // No site is being waited for, so a search must not skip this as a slow download.
      const resume = context.pauseClock?.();
      return withPageTimeout(context, { ms: pageTimeoutMs, what: "Reading the PDF" }, (inner) =>
        extractDocument(downloader, bytes, { url, contentType }, inner, portion),
      ).finally(resume);
    },
    extract,
    async readFile(url, folders, context, fileOptions) {
      const bytes = await readLocalFile(url, folders, (start) =>
        limitByStart(start, { url }, formats, options),
      );
      return extract(bytes, { url }, context, fileOptions);
    },
    pictures: createPictureReader(downloader, handlers, pageTimeoutMs),
    async close() {
      await Promise.all([pool.close(), ...fallbacks.map((fallback) => fallback.close?.())]);
    },
  };
}
