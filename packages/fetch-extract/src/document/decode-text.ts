import { isAscii, isUtf8 } from "node:buffer";
import { createRequire } from "node:module";

// Nearly everything is UTF-8, so these load on first use. Node's own `TextDecoder` is no
// substitute: it misreads Windows-1252, GBK and EUC-KR.
const load = (name: string): unknown => createRequire(import.meta.url)(name);
const encodings = (): typeof import("@exodus/bytes/encoding.js") =>
  load("@exodus/bytes/encoding.js") as typeof import("@exodus/bytes/encoding.js");
const detector = (): typeof import("chardet") => load("chardet") as typeof import("chardet");

const META_SCAN_BYTES = 16 * 1024;
const SAMPLE_BYTES = 8 * 1024;
const WESTERN = "windows-1252";
const LATIN = /^(windows-125[0247]|iso-8859-(2|3|4|10|13|14|15|16)|macintosh)$/;
const MULTI_BYTE = /^(shift_jis|euc-|gb|big5)/;

const asBuffer = (bytes: Uint8Array): Buffer =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

function decode(bytes: Uint8Array, encoding: string): string {
  const Decoder = encoding === "utf-8" ? TextDecoder : encodings().TextDecoder;
  return new Decoder(encoding).decode(bytes);
}

/** UTF-16 by its byte order mark or, lacking one, by the zero half of each Latin character. */
export function sniffUtf16(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const pairs = Math.min(bytes.length >> 1, 512);
  let [little, big, controls] = [0, 0, 0];
  for (let pair = 0; pair < pairs; pair++) {
    const [first = 0, second = 0] = bytes.subarray(pair * 2);
    if (first && second) continue;
    if (first + second < 9) controls++;
    else if (first) little++;
    else big++;
  }
  if (controls * 20 > pairs) return undefined;
  if (little * 10 > pairs && little > big * 4) return "utf-16le";
  return big * 10 > pairs && big > little * 4 ? "utf-16be" : undefined;
}

/** The label holds unless the bytes already read as text one at a time. */
function labelledUtf16(bytes: Buffer, label = ""): string | undefined {
  if (!/^utf-16(le|be)?$/i.test(label)) return undefined;
  const start = bytes.toString("latin1", 0, 256);
  const isEightBit =
    /^\s*<[!?a-z]{2}/i.test(start) || (isUtf8(bytes) && !bytes.some((byte) => byte < 9));
  return isEightBit ? undefined : label;
}

function metaLabel(bytes: Buffer): string | undefined {
  const start = bytes.toString("latin1", 0, META_SCAN_BYTES);
  if (!/^\s*</.test(start)) return undefined;
  const declaration = /<(?:meta\s[^<>]*?charset|\?xml\s[^<>]*?encoding)\s*=\s*["']?\s*([\w:-]+)/i;
  return declaration.exec(start.replace(/<!--[\s\S]*?(-->|$)/g, ""))?.[1];
}

/** The stretches of text that hold non-ASCII bytes, without the markup that would drown them. */
function evidence(bytes: Buffer): Buffer {
  const from = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - 200);
  const window = bytes.toString("latin1", from, from + SAMPLE_BYTES * 32);
  const stretches = window.split(/[<>\n]/).filter((stretch) => /[\x80-\xff]/.test(stretch));
  return Buffer.from(`${stretches.join(" ")} `.slice(0, SAMPLE_BYTES), "latin1");
}

/** In a Latin alphabet, accented letters stand among plain ones. Other scripts come in runs. */
function looksLatin(sample: Buffer): boolean {
  const text = sample.toString("latin1");
  const inRuns = text.match(/[\x80-\x9f\xa1-\xff]{3,}/g)?.join("").length ?? 0;
  return inRuns * 3 < count(text, /[\x80-\xff]/g);
}

/** Whether `sample` could be text in `encoding`, a stray bad byte aside. */
function fits(sample: Buffer, encoding: string): boolean {
  // Servers send this label by default, and any byte is valid in it.
  if (encoding === WESTERN && !looksLatin(sample)) return false;
  const text = decode(sample, encoding);
  const bad = count(text, /[\ufffd\x80-\x9f\ue000-\uf8ff]/g);
  const tolerance = encoding === "utf-8" ? 2 : 20;
  return bad * tolerance <= count(text, /[^\0-\x7f]/g);
}

function knownEncoding(label: string | undefined): string[] {
  const name = label && encodings().normalizeEncoding(label);
  return name && name !== "replacement" && name !== "x-user-defined" ? [name] : [];
}

function detect(sample: Buffer): string {
  const isLatin = looksLatin(sample);
  const guesses = detector()
    .analyse(sample)
    .flatMap(({ name, confidence }) =>
      knownEncoding(name).map((encoding) => ({ encoding, confidence })),
    )
    .filter(({ encoding }) => !encoding.startsWith("utf-") && fits(sample, encoding));
  // On a few words the detector is little better than chance, so it must be sure to beat the usual.
  const western = guesses.find(({ encoding }) => encoding === WESTERN)?.confidence ?? 0;
  const best = guesses.find(({ encoding, confidence }) => {
    if (!isLatin) return !LATIN.test(encoding);
    if (MULTI_BYTE.test(encoding)) return confidence > 50;
    return LATIN.test(encoding) && confidence > western + 10 && sample.length > 100;
  });
  return best?.encoding ?? WESTERN;
}

function chooseEncoding(bytes: Buffer, contentType: string): string {
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return "utf-8";
  const headerLabel = /charset\s*=\s*["']?([\w:-]+)/i.exec(contentType)?.[1];
  const utf16 = sniffUtf16(bytes) ?? labelledUtf16(bytes, headerLabel);
  if (utf16) return utf16;
  // Japanese mail encoding is all ASCII bytes, with escapes that switch to kanji and back.
  if (isAscii(bytes) && bytes.includes("\x1b$B")) return "iso-2022-jp";
  // Text in any other encoding is almost never valid UTF-8, so this outranks a label.
  if (isUtf8(bytes)) return "utf-8";

  const sample = evidence(bytes);
  const credible = [headerLabel, metaLabel(bytes), "utf-8"]
    .flatMap(knownEncoding)
    .find((encoding) => !encoding.startsWith("utf-16") && fits(sample, encoding));
  return credible ?? detect(sample);
}

/**
 * Bytes as text, by byte order mark, then the content type's charset, then a `<meta>` or XML
 * declaration, then detection. A label that the bytes contradict is passed over. Never throws.
 */
export function decodeText(bytes: Uint8Array, contentType = ""): string {
  return decode(bytes, chooseEncoding(asBuffer(bytes), contentType));
}
