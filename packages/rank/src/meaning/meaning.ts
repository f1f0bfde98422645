import { type Match, merge } from "../query/matcher.js";
import type { Query } from "../query/parse-query.js";
import { type Direction, dot, lengthOf, type Vector, type WordVectors } from "./word-vectors.js";

/** Unrelated words are this alike by chance. */
const CHANCE = 0.3;
const LEAST_KNOWN_SHARE = 0.5;
/** Filler is like nothing worth finding. */
const LEAST_SALIENCE = 0.3;
/** A word that the vectors lack, or an identifier of several, is likely the subject. */
const UNKNOWN_SALIENCE = 1.2;

/** What texts are about, beside one query. Each text is read once. */
export class Meaning {
  /** False if the vectors know too little of the query, as in other languages. Nothing is then like it. */
  readonly isKnown: boolean;
  /** How much each term tells: under 1 for most. */
  readonly salience: number[];
  readonly #vectors: WordVectors;
  readonly #query: { vector: Vector; length: number; direction: Direction };
  /** None for a term with no known word. */
  readonly #terms: (Direction | undefined)[];
  readonly #words = new Map<string, number[]>();
  readonly #cosines = new Map<number, number>();
  /** `null` stands for a word that is like no term. */
  readonly #likenesses = new Map<number, Match | null>();

  constructor(vectors: WordVectors, { text, terms }: Query) {
    const termWords = terms.map((term) =>
      /^[!-~]+$/.test(term.text) ? vectors.wordsIn(term.text) : [],
    );
    const termVectors = termWords.map(vectors.sumOf);
    this.#vectors = vectors;
    this.isKnown =
      termWords.filter(({ length }) => length > 0).length >= terms.length * LEAST_KNOWN_SHARE;
    this.salience = termVectors.map((vector, at) =>
      this.isKnown && termWords[at]?.length === 1 ? lengthOf(vector) : UNKNOWN_SALIENCE,
    );
    this.#terms = termVectors.map((vector, at) =>
      termWords[at]?.length ? vectors.towards(vector) : undefined,
    );
    const vector = this.vectorOf([text]);
    this.#query = { vector, length: lengthOf(vector), direction: vectors.towards(vector) };
  }

  vectorOf(texts: readonly string[]): Vector {
    const words: number[] = [];
    for (const text of texts) words.push(...this.#wordsIn(text));
    return this.#vectors.sumOf(words);
  }

  /** The cosine with the query. */
  nearness(vector: Vector): number {
    return dot(vector, this.#query.vector) / (lengthOf(vector) * this.#query.length || 1);
  }

  /** About the same for a text, at a fraction of the cost. */
  roughNearness(text: string): number {
    let product = 0;
    let squares = 1;
    for (const word of this.#wordsIn(text)) {
      const salience = this.#vectors.salience(word);
      product += salience * this.#cosineOf(word);
      squares += salience * salience;
    }
    return product / Math.sqrt(squares);
  }

  /** For each term of the query, how like it the text's likest word is. */
  likeness(text: string): Match {
    let all: Match;
    for (const word of this.#wordsIn(text))
      if (this.#vectors.salience(word) >= LEAST_SALIENCE) all = merge(all, this.#likenessOf(word));
    return all;
  }

  #wordsIn(text: string): number[] {
    let words = this.#words.get(text);
    if (!words) {
      words = this.isKnown ? this.#vectors.wordsIn(text) : [];
      this.#words.set(text, words);
    }
    return words;
  }

  #cosineOf(word: number): number {
    let cosine = this.#cosines.get(word);
    if (cosine === undefined) {
      cosine = this.#vectors.cosineWith(this.#query.direction, word);
      this.#cosines.set(word, cosine);
    }
    return cosine;
  }

  #likenessOf(word: number): Match {
    const known = this.#likenesses.get(word);
    if (known !== undefined) return known ?? undefined;
    let likeness: number[] | undefined;
    for (let at = 0; at < this.#terms.length; at++) {
      const term = this.#terms[at];
      if (!term || !this.#vectors.mayBeNear(term, word)) continue;
      const alike = this.#vectors.cosineWith(term, word);
      if (alike <= CHANCE) continue;
      likeness ??= this.#terms.map(() => 0);
      likeness[at] = Math.min(1, (alike - CHANCE) / (1 - CHANCE));
    }
    this.#likenesses.set(word, likeness ?? null);
    return likeness;
  }
}
