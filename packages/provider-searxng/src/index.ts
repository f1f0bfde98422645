export { type SearxngOptions, searxng } from "./searxng.js";
