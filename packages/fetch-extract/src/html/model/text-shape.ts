import { extendHash } from "./word-hashes.js";

const [OTHER, LETTER, DIGIT, PAUSE, STOP, CURRENCY, IDEOGRAPH] = [0, 1, 2, 3, 4, 5, 6];

const PATTERNS: [number, RegExp][] = [
  [IDEOGRAPH, /[\u3040-\u30ff\u3400-\u9fff]/],
  [LETTER, /[\p{L}\p{M}]/u],
  [DIGIT, /\p{N}/u],
  [PAUSE, /[,;，、；،؛]/],
  [STOP, /\p{Sentence_Terminal}/u],
  [CURRENCY, /\p{Sc}/u],
];

const UNKNOWN = 255;
const classes = new Uint8Array(0x10000).fill(UNKNOWN);

function classify(code: number): number {
  const character = String.fromCharCode(code);
  const found = PATTERNS.find(([, pattern]) => pattern.test(character))?.[0] ?? OTHER;
  classes[code] = found;
  return found;
}

/** Beyond this a block is simply long, and its opening stands for the rest. */
const SCANNED_LENGTH = 600;

/** Counts that mean the same in any script. */
export class TextShape {
  /** In Latin letters' worth: an ideograph says as much as about three. */
  size = 0;
  /** As shares of the size. */
  pauses = 0;
  stops = 0;
  digits = 0;
  currencySigns = 0;
  endsSentence = false;
  /** Equal for equal texts. */
  hash = 0;
  readonly words: number[] = [];

  constructor(text: string) {
    const scanned = Math.min(text.length, SCANNED_LENGTH);
    let size = scanned;
    let word = 0;
    let kind = OTHER;
    for (let at = 0; at < scanned; at++) {
      const code = text.charCodeAt(at);
      kind = classes[code] ?? OTHER;
      if (kind === UNKNOWN) kind = classify(code);
      if (kind === LETTER) {
        word = extendHash(word, code | 32);
        continue;
      }
      if (word !== 0) this.words.push(word);
      word = 0;
      if (kind === OTHER) continue;
      if (kind === DIGIT) this.countDigit(code);
      else if (kind === PAUSE) this.pauses++;
      else if (kind === STOP) this.stops++;
      else if (kind === CURRENCY) this.currencySigns++;
      else {
        this.words.push(extendHash(code, text.charCodeAt(at + 1) || 0));
        size += 2;
      }
    }
    if (word !== 0) this.words.push(word);
    this.hash = this.words.reduce(extendHash, extendHash(this.hash, text.length));
    this.size = scanned && Math.round((size * text.length) / scanned);
    this.pauses /= size || 1;
    this.stops /= size || 1;
    this.digits /= size || 1;
    this.endsSentence = kind === STOP || text.length > scanned;
  }

  private countDigit(code: number): void {
    this.digits++;
    this.hash = extendHash(this.hash, code);
  }
}
