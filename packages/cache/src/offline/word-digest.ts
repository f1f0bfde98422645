import type { Page } from "@webfetch/core";
import { blockText } from "@webfetch/core/page";
import { fold, isUnspaced } from "@webfetch/core/text";

// A digest is the full-text index of one page: for each different word, four bytes that hold its
// hash and how often it occurs, in order of hash. Any store can keep it, and making it takes one
// pass with no string per word, which matters because a search waits for it.

const COUNT_BITS = 4;
const MAX_COUNT = 2 ** COUNT_BITS - 1;
const TITLE_WEIGHT = 3;
const MAX_CHARACTERS = 2_000_000;

const [UNKNOWN, GAP, LETTER, UNSPACED] = [0, 1, 2, 3];
const kinds = new Uint8Array(0x10000);

function learnKind(code: number): number {
  const character = String.fromCharCode(code);
  const isLetter = /[\p{L}\p{N}\p{M}\p{Cs}]/u.test(character);
  kinds[code] = isUnspaced(character) ? UNSPACED : isLetter ? LETTER : GAP;
  return kinds[code];
}

/** Where a word ends without its English inflection: "cache", "caches" and "caching" agree. */
function stemEnd(text: string, start: number, wordEnd: number): number {
  let end = wordEnd;
  if (end - start > 3 && text[end - 1] === "s" && text[end - 2] !== "s") end -= 1;
  if (end - start > 5 && text[end - 1] === "g" && text.startsWith("in", end - 3)) end -= 3;
  else if (end - start > 4 && text[end - 1] === "d" && text[end - 2] === "e") end -= 2;
  while (end - start > 3 && isLooseEnding(text, end - 1)) end -= 1;
  return end;
}

function isLooseEnding(text: string, at: number): boolean {
  const last = text[at] as string;
  return last === "e" || last === "i" || last === "y" || (last > "9" && last === text[at - 1]);
}

/** FNV-1a, with the bits of the count left at zero. */
function hashOf(text: string, start: number, end: number): number {
  let hash = 0x811c9dc5;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash ^ (hash >>> 15)) << COUNT_BITS;
}

/** A hash for each word, or for each pair of characters in a script without spaces. */
export function wordHashes(source: string): Uint32Array {
  const text = `${fold(source)} `;
  const hashes = new Uint32Array(text.length);
  let [count, start, previous] = [0, 0, GAP];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const known = kinds[code] as number;
    const kind = known === UNKNOWN ? learnKind(code) : known;
    if (kind === previous) {
      if (kind === UNSPACED) hashes[count++] = hashOf(text, at - 1, at + 1);
      continue;
    }
    if (previous === LETTER) hashes[count++] = hashOf(text, start, stemEnd(text, start, at));
    else if (previous === UNSPACED && at - start === 1) hashes[count++] = hashOf(text, start, at);
    start = at;
    previous = kind;
  }
  return hashes.subarray(0, count);
}

export function wordDigest(page: Page): Uint8Array {
  const text = `${page.title}\n`.repeat(TITLE_WEIGHT) + page.blocks.map(blockText).join("\n");
  const hashes = wordHashes(text.slice(0, MAX_CHARACTERS)).sort();
  const digest = Buffer.allocUnsafe(hashes.length * 4);
  let length = 0;
  for (let first = 0, next = 1; first < hashes.length; next++) {
    if (hashes[next] === hashes[first]) continue;
    const entry = (hashes[first] as number) + Math.min(next - first, MAX_COUNT);
    length = digest.writeUInt32LE(entry, length);
    first = next;
  }
  return digest.subarray(0, length);
}

export function differentWordsIn(digest: Uint8Array): number {
  return digest.length >>> 2;
}

/** How often the page has each of the words, up to 15. */
export function countsIn(digest: Uint8Array, hashes: readonly number[]): number[] {
  const view = new DataView(digest.buffer, digest.byteOffset, digest.length);
  return hashes.map((hash) => {
    for (let low = 0, high = differentWordsIn(digest); low < high; ) {
      const middle = (low + high) >>> 1;
      const count = view.getUint32(middle * 4, true) - hash;
      if (count < 0) low = middle + 1;
      else if (count > MAX_COUNT) high = middle;
      else return count;
    }
    return 0;
  });
}
