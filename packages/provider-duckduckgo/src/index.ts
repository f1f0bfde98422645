export { type DuckDuckGoOptions, duckduckgo } from "./duckduckgo.js";
