export { type BraveOptions, brave } from "./brave.js";
