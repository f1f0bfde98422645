import {
  type CallContext,
  type Page,
  type PageResult,
  type Picture,
  untilAborted,
  WebfetchError,
} from "@webfetch/core";
import { mainBlocks, toMarkdown, toText } from "@webfetch/core/page";
import * as flow from "@webfetch/flow";
import {
  type CallOptions,
  type PassageOptions,
  type PictureOptions,
  type Provenance,
  type ReadOptions,
  type SearchOptions,
  type SearchResult,
  type SiteOptions,
  searchRequest,
  siteRequest,
  type ToolPipeline,
} from "@webfetch/tools";
import { Calls } from "./calls.js";
import { type DocumentOrigin, documentAtHand } from "./document-at-hand.js";
import { type PipelineOptions, resolveSettings, type Settings } from "./settings/resolve.js";
import type { WiredStages } from "./stages/stages.js";

export interface ReadResult extends Page, Provenance {
  /** The main content, written from the blocks even if the document was Markdown. */
  readonly markdown: string;
  /** The same with no markup or link targets. For CSV, a feed or a notebook, the file's own text. */
  readonly text: string;
}

export interface ExtractOptions extends CallOptions, DocumentOrigin, Pick<ReadOptions, "portion"> {}

const STORING_MS = 200;

function withViews(page: Page & Provenance): ReadResult {
  return {
    ...page,
    get markdown(): string {
      return toMarkdown(mainBlocks(page));
    },
    get text(): string {
      return page.rawText ?? toText(mainBlocks(page));
    },
  };
}

/**
 * Search, read and rank as one object. Make one and share it. Every method rejects with a
 * `WebfetchError`, and an idle pipeline never keeps the process alive.
 */
export class Pipeline implements ToolPipeline {
  readonly #settings: Settings;
  readonly #calls: Calls;
  #stages?: Promise<WiredStages>;

  /** Throws `invalid_setting` for a malformed option or variable. Nothing is opened until a call. */
  constructor(options: PipelineOptions = {}) {
    this.#settings = resolveSettings(options);
    this.#calls = new Calls(this.#settings);
  }

  /** The deadline of each call, from the option or the variable. */
  get callTimeoutMs(): number {
    return this.#settings.callTimeoutMs;
  }

  /** The passages that answer a question, by source. */
  search(query: string, options: SearchOptions = {}): Promise<SearchResult> {
    return this.#calls.run(options, async (context) => {
      const request = searchRequest(query, options ?? {});
      this.#checkLength(request.query);
      const waitedMs = Date.now() - (options?.startedAt ?? Date.now());
      const stages = await this.#open();
      // A first index or a model download takes as long as it must, before the clock starts.
      await stages.prepareSearch(context);
      return this.#calls
        .bounded(context, (bounded) => flow.search(request, stages, bounded), Date.now() - waitedMs)
        .finally(() => this.#stored());
    });
  }

  /** One page, whole unless a `portion` is asked for. */
  read(url: string | URL, options: ReadOptions = {}): Promise<ReadResult> {
    return this.#call(options, async (stages, context) => {
      const address = url instanceof URL ? url.href : url;
      return withViews(await flow.read(address, options ?? {}, stages, context));
    });
  }

  /** The passages that answer a question, from `url` and the likeliest pages in its folder. */
  askSite(url: string | URL, query: string, options: SiteOptions = {}): Promise<SearchResult> {
    return this.#call(options, (stages, context) => {
      const request = siteRequest(url instanceof URL ? url.href : url, query, options ?? {});
      this.#checkLength(request.query);
      return flow.askSite(request, stages, context);
    });
  }

  /** A document already at hand, read as `read` would. */
  extract(document: Uint8Array | string, options: ExtractOptions): Promise<ReadResult> {
    return this.#call(options, async ({ reader }, context) => {
      const { bytes, ...origin } = documentAtHand(document, options);
      const page = await reader.extract(bytes, origin, context, { portion: options.portion });
      return withViews({ ...page, cached: false });
    });
  }

  /** An image, or a PDF's `#page=N`, as a model can take it. Nothing for any other document. */
  picture(
    url: string | URL,
    options: PictureOptions = {},
  ): Promise<(Picture & Provenance) | undefined> {
    return this.#call(options, (stages, context) =>
      stages.picture(url instanceof URL ? url.href : url, options ?? {}, context),
    );
  }

  /** The passages of one page that match a query; none if it does not speak of it. */
  async passages(page: Page, query: string, options: PassageOptions = {}): Promise<string[]> {
    return (await this.searchPage(page, query, options)).passages;
  }

  /** The same, with how likely the page is to hold the answer and what it does not mention. */
  searchPage(page: Page, query: string, options: PassageOptions = {}): Promise<PageResult> {
    return this.#call(options, (stages, context) => {
      this.#checkLength(query);
      return flow.searchPage(
        page,
        { query, maxTokens: options?.maxTokens ?? 800 },
        stages,
        context,
      );
    });
  }

  /** Cancels running calls and lets go of sockets, files and processes. A later call reopens them. */
  async close(): Promise<void> {
    const stages = this.#stages;
    this.#stages = undefined;
    this.#calls.abortAll();
    await (await stages?.catch(() => undefined))?.close();
  }

  #call<T>(
    options: CallOptions,
    work: (stages: WiredStages, context: CallContext) => Promise<T>,
  ): Promise<T> {
    return this.#calls.run(options, (context) =>
      this.#calls
        .bounded(context, async (bounded) => work(await this.#open(), bounded), options?.startedAt)
        .finally(() => this.#stored()),
    );
  }

  /** A script may exit the moment it has its result, so a store that is quick is waited for. */
  async #stored(): Promise<void> {
    if (this.#settings.longLived) return;
    const flushed = this.#stages?.then((stages) => stages.flush());
    await untilAborted(Promise.resolve(flushed), AbortSignal.timeout(STORING_MS)).catch(() => {});
  }

  #open(): Promise<WiredStages> {
    // Loaded on first use, so that importing the tools costs a server's handshake nothing.
    this.#stages ??= import("./stages/stages.js").then(({ createStages }) =>
      createStages(this.#settings),
    );
    return this.#stages;
  }

  #checkLength(query: string): void {
    const limit = this.#settings.maxQueryLength;
    if (query.length <= limit) return;
    throw new WebfetchError(
      "invalid_argument",
      `The query has ${query.length} characters; the limit is ${limit}.`,
      {
        hint: "Shorten it, or raise WEBFETCH_MAX_QUERY_LENGTH.",
      },
    );
  }
}
