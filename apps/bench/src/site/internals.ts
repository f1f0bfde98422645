// Training must run the packages' own code, which they do not export.
export { siteFileContent } from "../../../../packages/fetch-extract/src/survey/site-file-content.js";
export { surveySite } from "../../../../packages/fetch-extract/src/survey/survey-site.js";
export { locate } from "../../../../packages/flow/src/site/scope.js";
export type { Features } from "../../../../packages/rank/src/links/link-features.js";
export { linkModelOf } from "../../../../packages/rank/src/links/link-model.js";
export { linkRankerWith } from "../../../../packages/rank/src/links/link-ranker.js";
