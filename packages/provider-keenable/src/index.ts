export { type KeenableOptions, keenable } from "./keenable.js";
