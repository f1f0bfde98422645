import { LAZY_SOURCE_ATTRIBUTES, SOURCE_SET_ATTRIBUTES } from "../tree/attributes.js";
import type { Element } from "../tree/element.js";

const PLACEHOLDER_FILE = /\b(?:blank|spacer|placeholder|pixel|transparent|loading|lazy|1x1)\.\w+$/i;

const isAddress = (source: string | undefined): source is string =>
  Boolean(source) && !source?.startsWith("data:");

/** The picture's address, even if `src` holds a stand-in until a script swaps it. */
export function imageSource({ attributes, previous }: Element): string {
  const late = LAZY_SOURCE_ATTRIBUTES.map((name) => attributes[name]).find(isAddress);
  const { src = "" } = attributes;
  if (late || (isAddress(src) && !PLACEHOLDER_FILE.test(src))) return late ?? src;
  const offered = [attributes, previous?.name === "source" ? previous.attributes : {}];
  const sets = offered.flatMap((each) => SOURCE_SET_ATTRIBUTES.map((name) => each[name]));
  return sets.find(isAddress)?.trim().split(/,?\s/, 1)[0] ?? src;
}
