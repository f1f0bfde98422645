import { type Picture, WebfetchError } from "@webfetch/core";
import { clip } from "@webfetch/core/text";
import { noteLine, sourceLabel, statusLine } from "../labels.js";
import type { CallOptions, Provenance, SearchResult, ToolPipeline } from "../types.js";
import type { ReadRequest } from "./request.js";

interface View {
  text: string;
  result: SearchResult;
  image?: Picture;
}

const IMAGE_NAME = /^[^?#]*\/[^?#]*\.(png|jpe?g|gif|webp|bmp|tiff?)([?#]|$)/i;
const ADDRESS_SHARE = 0.25;
/** Below this share of its size, a screenshot's print is no longer legible. */
const LEGIBLE_SCALE = 0.5;

function describe(picture: Picture): string {
  const { width, height, reducedFrom: from, pageNumber, pageCount, background } = picture;
  const what = pageNumber ? `Page ${pageNumber} of ${pageCount} as a picture` : "A picture";
  const isTiny = from && Math.max(width / from.width, height / from.height) < LEGIBLE_SCALE;
  const facts = [
    `${what}, ${width}×${height} pixels`,
    from &&
      `reduced from ${from.width}×${from.height}${isTiny ? ", so small print may be lost" : ""}`,
    picture.isBlank && "it is blank or its fonts are missing, so try its text",
    picture.isFirstFrame && "only the first frame",
    background && `transparency shown as ${background}`,
  ];
  return `${facts.filter(Boolean).join("; ")}.`;
}

function toView(shown: Picture & Provenance, maxTokens: number): View {
  const { cached, ageMs, stale, ...image } = shown;
  const source = { url: image.url, title: "", date: null, passages: [] };
  const label = sourceLabel({ ...source, url: clip(image.url, maxTokens * ADDRESS_SHARE) }, 1, 0);
  const note = describe(image);
  return {
    text: [statusLine(shown, maxTokens), label, noteLine(note)].join("\n"),
    result: { query: "", providers: [], cached, ageMs, stale, sources: [source], notes: [note] },
    image,
  };
}

/** The picture, if one is asked for or the address has one; otherwise the view of its text. */
export async function viewPictureOr(
  viewText: () => Promise<View>,
  { url, image, forceFresh, maxTokens }: ReadRequest,
  pipeline: ToolPipeline,
  call: CallOptions,
): Promise<View> {
  const options = { ...call, forceFresh, startedAt: call.startedAt ?? Date.now() };
  async function viewPicture(): Promise<View | undefined> {
    const picture = await pipeline.picture?.(url, options);
    return picture && toView(picture, maxTokens);
  }

  if (image) {
    const view = await viewPicture();
    if (view) return view;
    throw new WebfetchError(
      "invalid_argument",
      "Only an image or a PDF can be shown as a picture.",
      {
        hint: "Leave image out to read this document's text.",
      },
    );
  }
  if (IMAGE_NAME.test(url)) {
    // The name may be that of a page about the image, which the cache or a renderer may have.
    const view = await viewPicture().catch((thrown: unknown) => {
      if (!/^(not_cached|needs_javascript)$/.test(WebfetchError.from(thrown).code)) throw thrown;
    });
    if (view) return view;
  }
  return viewText().catch(async (thrown: unknown) => {
    const view = WebfetchError.from(thrown).isPicture && (await viewPicture());
    if (!view) throw thrown;
    return view;
  });
}
