export { withLoginOf, withoutLogin, withoutLogins } from "./text/logins.js";
export { oneLine, printable } from "./text/printable.js";
export { type RepositoryPlace, repositoryPlace } from "./text/repository-place.js";
export { type Span, sentences } from "./text/sentences.js";
export { clip, estimateTokens, lengthWithin } from "./text/tokens.js";
export { characterPairs, closedForms, fold, isUnspaced, stem, terms, words } from "./text/words.js";
