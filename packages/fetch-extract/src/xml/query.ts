import { escapeHtml } from "../html/strings.js";
import type { XmlElement, XmlNode } from "./parse-xml.js";

type Maybe = XmlElement | undefined;

/** The child elements, or those with this name. */
export function children(parent: Maybe, name?: string): XmlElement[] {
  return (parent?.children ?? []).filter(
    (node): node is XmlElement => typeof node !== "string" && (!name || node.name === name),
  );
}

/** The first element down a path of names. */
export function child(parent: Maybe, ...path: string[]): Maybe {
  let found = parent;
  for (const name of path) {
    found = found?.children.find(
      (node): node is XmlElement => typeof node !== "string" && node.name === name,
    );
  }
  return found;
}

/** The outermost elements with one of these names, at any depth and in order. */
export function descendants(parent: Maybe, ...names: string[]): XmlElement[] {
  const found: XmlElement[] = [];
  const visit = (element: Maybe): void => {
    for (const node of element?.children ?? []) {
      if (typeof node === "string") continue;
      if (names.includes(node.name)) found.push(node);
      else visit(node);
    }
  };
  visit(parent);
  return found;
}

export function textOf(node: XmlNode | undefined): string {
  if (typeof node !== "object") return node ?? "";
  let text = "";
  for (const inner of node.children) text += textOf(inner);
  return text;
}

/** The `val` attribute of an element down a path, which is how Office states most things. */
export const valueAt = (parent: Maybe, ...path: string[]): string | undefined =>
  child(parent, ...path)?.attributes.val;

/** Elements by one of their attributes. */
export const byAttribute = (
  elements: XmlElement[],
  name: string,
): Map<string | undefined, XmlElement> =>
  new Map(
    elements
      .filter(({ attributes }) => attributes[name] !== undefined)
      .map((element) => [element.attributes[name], element]),
  );

/** An attribute as a whole number of at least `least`, which is also the default. */
export function wholeNumber(value: string | undefined, least = 0): number {
  const number = Math.floor(Number(value));
  return Number.isSafeInteger(number) && number > least ? number : least;
}

export const isTrue = (value: string | undefined): boolean => value === "1" || value === "true";

/** XHTML or MathML inside other XML, as HTML. */
export function toHtml(node: XmlNode): string {
  if (typeof node === "string") return escapeHtml(node);
  const attributes = Object.entries(node.attributes).map(
    ([name, value = ""]) => ` ${name}="${escapeHtml(value)}"`,
  );
  const end = node.name === "br" ? "" : `</${node.name}>`;
  return `<${node.name}${attributes.join("")}>${node.children.map(toHtml).join("")}${end}`;
}
