export {
  blockText,
  fenced,
  itemMarker,
  mainBlocks,
  markdownPieces,
  tableRow,
  toMarkdown,
  toText,
} from "./page/views.js";
