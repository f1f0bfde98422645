export { type Span, sentences } from "./text/sentences.js";
export { clip, estimateTokens, lengthWithin } from "./text/tokens.js";
export { characterPairs, fold, isUnspaced, stem, terms, words } from "./text/words.js";
