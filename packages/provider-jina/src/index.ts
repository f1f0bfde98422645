export { type JinaOptions, jina } from "./jina.js";
