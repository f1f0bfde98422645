import {
  type CachedPage,
  type CachedReadOptions,
  type CallContext,
  type ErrorCode,
  type LinkChoice,
  type Page,
  type PageFate,
  type SiteRequest,
  WebfetchError,
} from "@webfetch/core";
import { blockText } from "@webfetch/core/page";
import { withLoginOf, withoutLogin } from "@webfetch/core/text";
import { provenanceOf } from "../provenance.js";
import { readMany } from "../read-many.js";
import { FATES, type Reading } from "../read-pages.js";
import type { SiteStages } from "../stages.js";
import type { Frontier } from "./frontier.js";

/** The share of the call's time, and the most, that is kept for ranking. */
const RESERVED = { share: 0.2, ms: 3000 };
/** Of all pages together, in characters: about as much as can be ranked in that time. */
const MAX_TEXT = 8_000_000;
/** A slow page gets longer than in a search, where other sites may say the same. */
const GRACES = 3;

/** The pages that one call has asked a site for, and what it has left of its limits. */
export class Visit {
  readonly readings: Reading[] = [];
  readonly #endsAt: number;
  #text = 0;
  #done = 0;

  constructor(
    private readonly request: SiteRequest,
    private readonly stages: SiteStages,
    private readonly context: CallContext,
  ) {
    const { deadline } = context;
    this.#endsAt = deadline - Math.min(RESERVED.ms, (deadline - Date.now()) * RESERVED.share);
  }

  get pagesLeft(): number {
    return this.request.maxPages - this.readings.length;
  }

  /** What ends the reading before `maxPages`, if anything does. */
  get limitMet(): "time" | "size" | "throttled" | undefined {
    if (this.readings.some(({ error }) => error?.code === "rate_limited")) return "throttled";
    if (this.#text > MAX_TEXT) return "size";
    return Date.now() >= this.#endsAt ? "time" : undefined;
  }

  /** The page that was asked for by name. Its failure is the call's. */
  async start(): Promise<Page> {
    const { url, forceFresh } = this.request;
    const copy = await this.#read(url, { purpose: "read", forceFresh, portion: {} }, this.context);
    this.#keep(withoutLogin(url), copy);
    return copy.page;
  }

  /** Reads some links at once, and returns the pages that arrive in good time. */
  async follow(links: LinkChoice[], frontier: Frontier): Promise<Page[]> {
    const { request, stages } = this;
    const options: CachedReadOptions = {
      purpose: "search",
      portion: {},
      freshness: stages.freshnessOf(request.query),
      forceFresh: request.forceFresh,
      beforeHop(url) {
        frontier.check(url);
        if (frontier.survey.robotsError) throw frontier.survey.robotsError;
      },
    };
    const read = (url: string, context: CallContext): Promise<CachedPage> =>
      this.#read(withLoginOf(request.url, url), options, context, frontier);
    const urls = links.map(({ url }) => url);
    for (const url of urls) frontier.markTried(url);
    const outcomes = await readMany(urls, read, this.context, {
      graceMs: GRACES * (stages.graceMs ?? 1000),
      endsAt: this.#endsAt,
    });
    return outcomes.flatMap((outcome) => {
      const { url, ms } = outcome;
      if (outcome.fate === "skipped") this.context.emit({ type: "page", url, ms, fate: "skipped" });
      if (outcome.fate === "read") return this.#keep(url, outcome.value);
      const error = outcome.fate === "failed" ? outcome.error : undefined;
      this.readings.push({ hit: { url, title: "", snippet: "" }, error });
      return [];
    });
  }

  async #read(
    address: string,
    options: CachedReadOptions,
    context: CallContext,
    frontier?: Frontier,
  ): Promise<CachedPage> {
    const started = performance.now();
    const report = (outcome: { fate: PageFate; error?: ErrorCode }): void => {
      if (context.signal.aborted) return;
      const url = withoutLogin(address);
      context.emit({ type: "page", url, ms: performance.now() - started, ...outcome });
      context.emit({ type: "site", done: ++this.#done, total: this.request.maxPages });
    };
    try {
      const copy = await this.stages.readPage(address, options, context);
      // A stored copy, or one that a browser made, has met no check on its way.
      frontier?.check(copy.page.url);
      report({ fate: FATES[copy.from] });
      return copy;
    } catch (thrown) {
      report({ fate: "failed", error: WebfetchError.from(thrown).code });
      throw thrown;
    }
  }

  #keep(url: string, copy: CachedPage): Page {
    const { page, storedAt } = copy;
    for (const block of page.blocks) this.#text += blockText(block).length;
    const hit = { url, title: "", snippet: "" };
    this.readings.push({ hit, page: { ...page, ...provenanceOf(copy) }, storedAt });
    return page;
  }
}
