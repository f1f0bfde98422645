export { type ReadManyOptions, type ReadOutcome, readMany } from "./deprecated.js";
export { decodeText } from "./document/decode-text.js";
export { type Extracted, type ExtractOptions, extract } from "./extract.js";
export { type BrowserCheck, checkBrowser } from "./fallback/launch-browser.js";
export type { Extractor } from "./formats/format-row.js";
export { BUILT_IN_FORMATS } from "./formats/table.js";
export {
  createReader,
  type PageReader,
  type ReaderOptions,
  type Renderer,
} from "./reader/create-reader.js";
export { normalizeUrl } from "./reader/normalize-url.js";
export type { PictureFile, PictureReader } from "./reader/picture-reader.js";
export type { SiteApiOptions } from "./sites/api/api-handler.js";
export { siteApiQuotas, siteApiScopes } from "./sites/table.js";
export { createSiteFileReader } from "./survey/site-file-reader.js";
export { surveySite } from "./survey/survey-site.js";
