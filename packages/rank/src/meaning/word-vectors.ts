import { createVocabulary } from "./vocabulary.js";

export type Vector = number[];

/** Static vectors of English words. The sum of a text's vectors points at what it is about. */
export interface WordVectors {
  /** The known words of a text, by their numbers. Identifiers count as their parts. */
  wordsIn(text: string): number[];
  /** The length of a word's vector, which is how much it tells: about 1 for a rare word, near 0 for filler. */
  salience(word: number): number;
  /** Each word counts once. */
  sumOf(words: readonly number[]): Vector;
  towards(vector: Vector): Direction;
  cosineWith(direction: Direction, word: number): number;
  /** A quick test that few unrelated words pass. */
  mayBeNear(direction: Direction, word: number): boolean;
}

/** A vector in the form in which words are compared with it. */
export interface Direction {
  values: Int8Array;
  signs: Int32Array;
}

const DIMENSIONS = 128;
/** What the file's whole numbers are multiples of. */
const SCALE = { direction: 256, length: 100 };
/** Unrelated vectors differ in half their signs, give or take six. */
const MOST_OTHER_SIGNS = 56;
/** The likes of "the" and "of" add next to nothing to a sum, and are a third of all words. */
const LEAST_SUMMED = 0.16;
// Fractions from the start, so that the engine keeps the arrays as doubles.
const ZEROS: Vector = Array.from({ length: DIMENSIONS }, () => -0);

export const emptyVector = (): Vector => ZEROS.slice();

export function dot(a: Vector, b: Vector): number {
  let product = 0;
  for (let at = 0; at < DIMENSIONS; at++) product += (a[at] as number) * (b[at] as number);
  return product;
}

export const lengthOf = (vector: Vector): number => Math.sqrt(dot(vector, vector));

export const cosine = (a: Vector, b: Vector): number =>
  dot(a, b) / (lengthOf(a) * lengthOf(b) || 1);

/** Adds `vector` to `total`, and returns that. */
export function addTo(total: Vector, vector: Vector, share = 1): Vector {
  for (let at = 0; at < DIMENSIONS; at++)
    total[at] = (total[at] as number) + (vector[at] as number) * share;
  return total;
}

/** The signs of 32 numbers, as the bits of one. They lie four to an element, so each takes a byte's top bit. */
function signsOf(packed: Int32Array, start: number): number {
  let signs = 0;
  for (let at = 0; at < 8; at++) signs |= ((packed[start + at] as number) & 0x80808080) >>> at;
  return signs;
}

function allSignsOf(values: Int8Array): Int32Array {
  const packed = new Int32Array(values.buffer);
  return new Int32Array(values.length / 32).map((_, at) => signsOf(packed, at * 8));
}

function bitCount(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

async function load(): Promise<WordVectors> {
  const { default: table } = await import("./word-vectors.generated.json", {
    with: { type: "json" },
  });
  const directions = new Int8Array(Buffer.from(table.directions, "base64"));
  // The module would hold these megabytes for ever, in every thread.
  table.directions = "";
  const lengths = Buffer.from(table.lengths, "base64");
  const signs = allSignsOf(directions);
  const salience = (word: number): number => (lengths[word] as number) / SCALE.length;

  return {
    wordsIn: createVocabulary(table.words.split(" ")),
    salience,
    sumOf(words) {
      const total = emptyVector();
      for (const word of words.length > 1 ? new Set(words) : words) {
        if (salience(word) < LEAST_SUMMED) continue;
        const share = salience(word) / SCALE.direction;
        const start = word * DIMENSIONS;
        for (let at = 0; at < DIMENSIONS; at++)
          total[at] = (total[at] as number) + (directions[start + at] as number) * share;
      }
      return total;
    },
    towards(vector) {
      const scale = SCALE.direction / (lengthOf(vector) || 1);
      const values = new Int8Array(DIMENSIONS);
      for (let at = 0; at < DIMENSIONS; at++)
        values[at] = Math.max(-127, Math.min(127, Math.round((vector[at] as number) * scale)));
      return { values, signs: allSignsOf(values) };
    },
    cosineWith({ values }, word) {
      const start = word * DIMENSIONS;
      let product = 0;
      for (let at = 0; at < DIMENSIONS; at++)
        product = (product + Math.imul(values[at] as number, directions[start + at] as number)) | 0;
      return product / SCALE.direction ** 2;
    },
    mayBeNear({ signs: own }, word) {
      let others = 0;
      for (let at = 0; at < 4; at++)
        others += bitCount((own[at] as number) ^ (signs[word * 4 + at] as number));
      return others <= MOST_OTHER_SIGNS;
    },
  };
}

let loading: Promise<WordVectors> | undefined;

export function loadWordVectors(): Promise<WordVectors> {
  loading ??= load();
  return loading;
}
