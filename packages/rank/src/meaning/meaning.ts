import { memo } from "../memo.js";
import { type Match, merge } from "../query/matcher.js";
import type { Query } from "../query/parse-query.js";
import { dot, lengthOf, type Vector, type WordVectors } from "./word-vectors.js";

/** What texts are about, beside one query. Each text is read once. */
export interface Meaning {
  /** False if the vectors know too little of the query, as in other languages. Nothing is then like it. */
  isKnown: boolean;
  /** How much each term tells: under 1 for most. */
  salience: number[];
  vectorOf(texts: readonly string[]): Vector;
  /** The cosine with the query. */
  nearness(vector: Vector): number;
  /** About the same for a text, at a fraction of the cost. */
  roughNearness(text: string): number;
  /** For each term of the query, how like it the text's likest word is. */
  likeness(text: string): Match;
}

/** Unrelated words are this alike by chance. */
const CHANCE = 0.3;
const LEAST_KNOWN_SHARE = 0.5;
/** Filler is like nothing worth finding. */
const LEAST_SALIENCE = 0.3;
/** A word that the vectors lack, or an identifier of several, is likely the subject. */
const UNKNOWN_SALIENCE = 1.2;

export function createMeaning(vectors: WordVectors, { text, terms }: Query): Meaning {
  const termWords = terms.map((term) =>
    /^[!-~]+$/.test(term.text) ? vectors.wordsIn(term.text) : [],
  );
  const isKnown =
    termWords.filter(({ length }) => length > 0).length >= terms.length * LEAST_KNOWN_SHARE;
  const wordsIn = memo((each: string) => (isKnown ? vectors.wordsIn(each) : []));
  const query = vectors.sumOf(wordsIn(text));
  const queryLength = lengthOf(query);
  const termVectors = termWords.map(vectors.sumOf);
  const towardsTerms = termVectors.flatMap((vector, at) =>
    termWords[at]?.length ? { at, ...vectors.towards(vector) } : [],
  );
  const towardsQuery = memo(vectors.towards(query).cosine);

  const likenessOf = memo((word: number): Match => {
    let likeness: number[] | undefined;
    for (const { at, mayBeNear, cosine } of towardsTerms) {
      const alike = mayBeNear(word) ? cosine(word) : 0;
      if (alike <= CHANCE) continue;
      likeness ??= terms.map(() => 0);
      likeness[at] = Math.min(1, (alike - CHANCE) / (1 - CHANCE));
    }
    return likeness;
  });

  return {
    isKnown,
    salience: termVectors.map((vector, at) =>
      isKnown && termWords[at]?.length === 1 ? lengthOf(vector) : UNKNOWN_SALIENCE,
    ),
    vectorOf: (texts) =>
      vectors.sumOf(
        texts.length === 1
          ? wordsIn(texts[0] as string)
          : ([] as number[]).concat(...texts.map(wordsIn)),
      ),
    nearness: (vector) => dot(vector, query) / (lengthOf(vector) * queryLength || 1),
    roughNearness(each) {
      let [product, squares] = [0, 1];
      for (const word of wordsIn(each)) {
        const salience = vectors.salience(word);
        product += salience * towardsQuery(word);
        squares += salience * salience;
      }
      return product / Math.sqrt(squares);
    },
    likeness: memo((each: string) =>
      wordsIn(each).reduce<Match>(
        (all, word) =>
          vectors.salience(word) < LEAST_SALIENCE ? all : merge(all, likenessOf(word)),
        undefined,
      ),
    ),
  };
}
