export { type ExaOptions, exa } from "./exa.js";
