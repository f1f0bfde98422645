import type { Paragraph } from "@webfetch/core";
import { oneLine, shorten } from "../strings.js";
import type { Element } from "../tree/element.js";
import { FRAME } from "../tree/tags.js";
import type { Draft } from "./draft.js";
import type { Links } from "./links.js";

export function frameUrl({ attributes }: Element, links: Links): string | undefined {
  const source = attributes["data-src"] ?? attributes.src;
  // Trackers and messengers between windows have no size.
  if (!source || /^[01](?:px)?$/.test(attributes.height ?? "")) return undefined;
  const url = links.resolve(source);
  return url?.startsWith("mailto:") || url?.startsWith("tel:") ? undefined : url;
}

/** A frame's content is another page, so the block names its address. An `iframe` counts as a picture. */
export function frameBlock(frame: Element, links: Links): Paragraph | undefined {
  const url = frameUrl(frame, links);
  if (!url) return undefined;
  const { title, name } = frame.attributes;
  const label = shorten(oneLine(title ?? name ?? ""), 100).replace(/[[\]]/g, "");
  const text = label ? `Frame: ${label}` : "Frame";
  return frame.name === "frame"
    ? { type: "paragraph", path: [], text: `${text} ${url}`, markdown: `[${text}](${url})` }
    : { type: "paragraph", path: [], image: true, text, markdown: `[${text}](${url})` };
}

export function isFrame({ element }: Draft): boolean {
  return Boolean(element.kind & FRAME);
}
