// Training and cross-validation must run the extractor's own code, which it does not export.

export {
  Forest,
  type ForestData,
} from "@webfetch/core/forest";
export type { Draft } from "../../../../packages/fetch-extract/src/html/blocks/draft.js";
export {
  type HtmlDocument,
  readDocument,
} from "../../../../packages/fetch-extract/src/html/document.js";
export {
  ContentModel,
  isSettled,
  type LexiconData,
  lexiconsOf,
  type ModelData,
} from "../../../../packages/fetch-extract/src/html/model/content-model.js";
export {
  isPicture,
  Layout,
  type Lexicons,
  OPENING_WORDS,
} from "../../../../packages/fetch-extract/src/html/model/layout.js";
export {
  chooseMainContent,
  judgedLayout,
} from "../../../../packages/fetch-extract/src/html/model/main-content.js";
export { PageFeatures } from "../../../../packages/fetch-extract/src/html/model/page-features.js";
export type { Row } from "../../../../packages/fetch-extract/src/html/model/row.js";
export { RULES } from "../../../../packages/fetch-extract/src/html/model/rules/table.js";
export { ScoreFeatures } from "../../../../packages/fetch-extract/src/html/model/score-features.js";
export type { Unit } from "../../../../packages/fetch-extract/src/html/model/unit.js";
export { findObstacle } from "../../../../packages/fetch-extract/src/html/obstacle.js";
export { markPosts } from "../../../../packages/fetch-extract/src/html/posts/mark-posts.js";
export { readHtml } from "../../../../packages/fetch-extract/src/html/read-html.js";
export {
  docx,
  epub,
  openDocument,
  pptx,
  shape,
  sheetRow,
  wordParagraph,
  xlsx,
} from "../../../../packages/fetch-extract/test/write-archives.js";
