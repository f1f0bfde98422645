import { EMPTY_HASH, extendHash, filterHas } from "./token-filter.js";
import vocabulary from "./vocabulary.generated.json" with { type: "json" };

// The estimate cuts text where o200k does, then covers each piece with the longest strings that a
// Bloom filter of its vocabulary admits. That holds in any script, which no characters-per-token
// ratio does, and loads in a few milliseconds, which the real tokenizer does not.
const UPPER = "[\\p{Lu}\\p{Lt}\\p{Lm}\\p{Lo}\\p{M}]";
const LOWER = "[\\p{Ll}\\p{Lm}\\p{Lo}\\p{M}]";
const PIECE = new RegExp(
  [
    `[^\\r\\n\\p{L}\\p{N}]?(?:${UPPER}{0,200}${LOWER}{1,200}|${UPPER}{1,200})(?:'(?:[stmd]|re|ve|ll))?`,
    "\\p{N}{1,3}",
    " ?[^\\s\\p{L}\\p{N}]{1,200}[\\r\\n/]{0,20}",
    "\\s{0,200}[\\r\\n]",
    "\\s{1,200}(?!\\S)",
    "\\s",
  ].join("|"),
  "gu",
);
const LONGEST_TOKEN_BYTES = 32;
/** Tokens grow by short merges, so a match far beyond the last one is likely the filter's error. */
const LONGEST_LEAP = 8;
/** Real merges are less thrifty than longest matches, most of all in long runs of ASCII. */
const SPLIT_COST = { other: 1.04, ascii: 1.15, longAscii: 1.5 };
const LONG_PIECE_BYTES = 20;
/** Within a long ASCII run, real merges rarely reach further than this. */
const LONG_PIECE_REACH = 8;

const encoder = new TextEncoder();
const bytes = new Uint8Array(2048);
let filter: Uint8Array | undefined;

/** Puts the piece in `bytes`. Most are short ASCII, for which the encoder's call costs more than a loop. */
function encode(piece: string): number {
  for (let at = 0; at < piece.length; at++) {
    const code = piece.charCodeAt(at);
    if (code > 127) return encoder.encodeInto(piece, bytes).written;
    bytes[at] = code;
  }
  return piece.length;
}

function hashOfStart(size: number): number {
  let hash = EMPTY_HASH;
  for (let at = 0; at < size; at++) hash = extendHash(hash, bytes[at] ?? 0);
  return hash;
}

function longestToken(known: Uint8Array, start: number, end: number): number {
  let longest = 1;
  let hash = EMPTY_HASH;
  for (let at = start; at < end; at++) {
    hash = extendHash(hash, bytes[at] ?? 0);
    const length = at - start + 1;
    if (length - longest > LONGEST_LEAP) break;
    if (length > 1 && filterHas(known, hash)) longest = length;
  }
  return longest;
}

function pieceCost(piece: string): number {
  filter ??= Buffer.from(vocabulary.filter, "base64");
  const size = encode(piece);
  if (size <= LONGEST_TOKEN_BYTES && filterHas(filter, hashOfStart(size))) return 1;
  const ascii = size === piece.length;
  const long = ascii && size > LONG_PIECE_BYTES;
  const reach = long ? LONG_PIECE_REACH : LONGEST_TOKEN_BYTES;
  let tokens = 0;
  for (let at = 0; at < size; tokens++) at += longestToken(filter, at, Math.min(size, at + reach));
  return 1 + (tokens - 1) * SPLIT_COST[long ? "longAscii" : ascii ? "ascii" : "other"];
}

/** About how many o200k tokens the text is, erring a little on the high side. */
export function estimateTokens(text: string): number {
  let total = 0;
  for (const piece of text.match(PIECE) ?? []) total += pieceCost(piece);
  return Math.ceil(total);
}

/** The length of the longest start of `text` within `maxTokens`. It never splits a character. */
export function lengthWithin(text: string, maxTokens: number): number {
  let left = maxTokens;
  // `matchAll` would copy the pattern, and compiling it again takes milliseconds.
  PIECE.lastIndex = 0;
  for (let match = PIECE.exec(text); match; match = PIECE.exec(text)) {
    const { 0: piece, index } = match;
    const cost = pieceCost(piece);
    // A run of a script without spaces is one piece, and may be all that there is.
    if (cost > left) return index + (piece.length > 12 ? partWithin(piece, left) : 0);
    left -= cost;
  }
  return text.length;
}

function partWithin(piece: string, maxTokens: number): number {
  let part = "";
  for (const character of piece) {
    if (pieceCost(part + character) > maxTokens) break;
    part += character;
  }
  return part.length;
}

/** The text, or as much of its start as fits, followed by an ellipsis. */
export function clip(text: string, maxTokens: number): string {
  if (lengthWithin(text, maxTokens) === text.length) return text;
  return `${text.slice(0, lengthWithin(text, maxTokens - 1)).trimEnd()}…`;
}
