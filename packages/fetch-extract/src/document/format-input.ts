import type { FormatInput } from "@webfetch/core";
import { decodeText } from "./decode-text.js";

export interface Labels {
  url: string;
  contentType?: string;
}

export const mediaType = (contentType = ""): string =>
  contentType.split(/[;,]/, 1)[0]?.trim().toLowerCase() ?? "";

/** The address as far as it names a file. A bare host such as docs.rs names none. */
export function fileName(url: string): string {
  const name = url.split(/[?#]/, 1)[0] ?? "";
  return /^\w+:\/\/[^/]*$/.test(name) ? "" : name;
}

/** A document as a format sees it. Bytes and text become each other only if asked for, and once. */
export function formatInput(content: Uint8Array | string, labels: Labels): FormatInput {
  const { url, contentType } = labels;
  let bytes: Uint8Array | undefined;
  let text: string | undefined;
  return {
    url,
    mediaType: mediaType(contentType),
    extension: /\.([^./]+)$/.exec(fileName(url))?.[1]?.toLowerCase() ?? "",
    get bytes() {
      bytes ??= typeof content === "string" ? Buffer.from(content) : content;
      return bytes;
    },
    text() {
      text ??= typeof content === "string" ? content : decodeText(content, contentType);
      return text;
    },
  };
}

/** Enough of a text's start to know its format by, in UTF-16 too, without the cost of decoding it. */
export const asciiStart = (bytes: Uint8Array): string =>
  Buffer.from(bytes.subarray(0, 1024))
    .toString("latin1")
    .replace(/[\0\x80-\xff]+/g, "");
