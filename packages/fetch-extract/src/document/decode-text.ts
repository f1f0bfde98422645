import { isUtf8 } from "node:buffer";
import { WebfetchError } from "@webfetch/core";
import { detect } from "chardet";
import { decodeBuffer } from "encoding-sniffer";

const META_SCAN_BYTES = 16 * 1024;
const GUESS_BYTES = 256 * 1024;
const BOM_BYTES = 3;

/**
 * Bytes as text: by byte order mark, then the content type's charset, then a `<meta>` or XML
 * declaration, else by the bytes. Throws `unsupported_type` for the few encodings that the web has
 * retired, such as ISO-2022-KR.
 */
export function decodeText(bytes: Uint8Array, contentType = ""): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  // In plain text, Markdown or code, a meta tag is only being quoted.
  const isMarkup = /^(text\/|.*(json|xml))/i.test(contentType)
    ? /html|xml/i.test(contentType)
    : /^\s*</.test(buffer.toString("latin1", 0, 256));
  try {
    return decodeBuffer(buffer, {
      transportLayerEncodingLabel: /charset\s*=\s*["']?([\w:-]+)/i.exec(contentType)?.[1],
      maxBytes: isMarkup ? META_SCAN_BYTES : BOM_BYTES,
      defaultEncoding: (!isUtf8(buffer) && detect(buffer.subarray(0, GUESS_BYTES))) || "utf-8",
    });
  } catch (cause) {
    throw new WebfetchError(
      "unsupported_type",
      "The document's character encoding is not supported.",
      { hint: "Try another source.", cause },
    );
  }
}
