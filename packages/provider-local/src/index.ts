export { type LocalOptions, type LocalProvider, local } from "./local.js";
