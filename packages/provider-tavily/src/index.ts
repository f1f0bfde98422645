export { type TavilyOptions, tavily } from "./tavily.js";
