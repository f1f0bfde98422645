export { createSearch, type SearchOptions } from "./create-search.js";
