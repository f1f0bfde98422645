export { decodePage, encodePage, headOf, unreadSize, withBlocksOf } from "./page/bytes.js";
export { linksOf, type PageLink } from "./page/links.js";
export {
  mainLength,
  missingPortion,
  pageList,
  pageSpan,
  readInTime,
  withLaterPages,
} from "./page/portion.js";
export {
  blockText,
  escapePostLabels,
  fenced,
  itemMarker,
  mainBlocks,
  markdownPieces,
  postLabel,
  tableRow,
  toMarkdown,
  toText,
} from "./page/views.js";
