// Training must run the packages' own code, which they do not export.
export { readInventory } from "../../../../packages/fetch-extract/src/survey/sphinx-inventory.js";
export { locate } from "../../../../packages/flow/src/site/scope.js";
export {
  linkRankerWith,
  shippedLinkModel,
} from "../../../../packages/rank/src/links/link-ranker.js";
