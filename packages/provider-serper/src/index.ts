export { type SerperOptions, serper } from "./serper.js";
