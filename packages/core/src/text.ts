export { characterPairs, fold, isUnspaced, stem, terms, words } from "./text/words.js";
