export { type LocalOptions, type LocalProvider, local } from "./local.js";
export type { Database } from "./sqlite-index.js";
