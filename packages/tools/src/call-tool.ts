import { type ErrorData, type Picture, WebfetchError, type WebfetchEvent } from "@webfetch/core";
import { clip, oneLine } from "@webfetch/core/text";
import { escapeLabels, noteLine } from "./labels.js";
import type { NextCall } from "./next-call.js";
import { viewPictureOr } from "./read/picture.js";
import { readRequestFromInput } from "./read/request.js";
import { viewPage } from "./read/view.js";
import { formatSearch } from "./search/format.js";
import { searchRequestFromInput } from "./search/request.js";
import { withSiteOffer } from "./site/offer.js";
import { viewSite } from "./site/view.js";
import type { CallOptions, SearchResult, ToolPipeline } from "./types.js";

export interface ToolOptions extends CallOptions {
  pipeline: ToolPipeline;
  /** Words the last line of a cut page or section, for callers that are not a model calling `fetch_url`. */
  nextCall?: NextCall;
}

/**
 * `text` is what a model reads, and `image` what it should be shown with it. Beside them stands
 * either the failure, or the same reply as data.
 */
export type ToolReply =
  | { text: string; error: ErrorData; result?: undefined; image?: undefined }
  | { text: string; error?: undefined; result: SearchResult; image?: Picture };

/** A reply for a place that takes only text. The model must not think that it has seen a picture. */
export function textOf({ text, image }: ToolReply): string {
  return image ? `${text}\n${noteLine("It is not shown: this client takes only text.")}` : text;
}

const ERROR_TOKENS = 400;

function failure(thrown: unknown, maxTokens: number): ToolReply {
  const error = WebfetchError.from(thrown).toJSON();
  const hint = clip(escapeLabels(oneLine(error.hint)), maxTokens * 0.6);
  const label = `[Error ${error.code}]`;
  const line = (room: number): string =>
    `${label} ${clip(escapeLabels(oneLine(error.message)), room)} ${hint}`;
  const whole = line(maxTokens);
  return { text: clip(whole, maxTokens) === whole ? whole : line(maxTokens * 0.4 - 6), error };
}

/** Runs `web_search` or `fetch_url` on whatever a model sent. It never rejects. */
export async function callTool(
  name: string,
  input: unknown,
  options: ToolOptions,
): Promise<ToolReply> {
  let maxTokens = 100;
  try {
    const { pipeline, signal, onEvent, startedAt, nextCall } = options;
    if (name === "web_search") {
      const request = searchRequestFromInput(input);
      maxTokens = request.maxTokens;
      let hasHits = false;
      const listen = (event: WebfetchEvent): unknown => {
        hasHits ||= event.type === "hits";
        return onEvent?.(event);
      };
      const result = await pipeline
        .search(request.query, Object.assign(request, { signal, startedAt, onEvent: listen }))
        .catch((thrown: unknown) => {
          if (hasHits || !pipeline.askSite) throw thrown;
          throw withSiteOffer(thrown, request, Math.min(maxTokens, ERROR_TOKENS), nextCall);
        });
      return { text: formatSearch(result, maxTokens, nextCall), result };
    }
    if (name === "fetch_url") {
      const request = readRequestFromInput(input);
      maxTokens = request.maxTokens;
      const view = request.maxPages > 1 ? viewSite : viewPage;
      const viewText = (): ReturnType<typeof viewPage> =>
        view(request, pipeline, { signal, onEvent, startedAt, nextCall });
      return await viewPictureOr(viewText, request, pipeline, { signal, onEvent, startedAt });
    }
    throw new WebfetchError(
      "invalid_argument",
      `There is no tool named ${String(name).slice(0, 40)}.`,
      {
        hint: "Use web_search or fetch_url.",
      },
    );
  } catch (thrown) {
    return failure(thrown, Math.min(maxTokens, ERROR_TOKENS));
  }
}
