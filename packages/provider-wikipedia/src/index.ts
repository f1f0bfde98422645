export { type WikipediaOptions, wikipedia } from "./wikipedia.js";
