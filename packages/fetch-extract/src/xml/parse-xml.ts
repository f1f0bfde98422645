import { Parser } from "htmlparser2";
import { damaged } from "../archive/errors.js";

export interface XmlElement {
  /** Without its prefix, which is the writer's to choose. */
  name: string;
  prefix: string;
  /** Without prefixes too, but those that name an Office relationship start with `r:`. */
  attributes: Record<string, string | undefined>;
  children: XmlNode[];
}

export type XmlNode = XmlElement | string;

/** Is shown each element as it ends. True leaves it out of the tree, so a long file is never held whole. */
export type Take = (element: XmlElement, parent: XmlElement) => boolean;

interface XmlOptions {
  take?: Take;
  /** Hears of each change in the number of elements in memory, and may throw. */
  hold?(change: number): void;
}

/** The readers recurse, and no real document comes near this. */
const MAX_DEPTH = 256;

const localName = (name: string): string => name.slice(name.indexOf(":") + 1);
const prefixOf = (name: string): string => name.slice(0, Math.max(0, name.indexOf(":")));

function createElement(name: string): XmlElement {
  return { name: localName(name), prefix: prefixOf(name), attributes: {}, children: [] };
}

/** The root element. Entities that a document declares for itself are never expanded. */
export function parseXml(source: string, { take, hold }: XmlOptions = {}): XmlElement {
  const document = createElement("");
  const outer: { parent: XmlElement; held: number }[] = [];
  const relationshipPrefixes = new Set(["r"]);
  let current = document;
  let held = 0;
  const parser = new Parser(
    {
      onopentagname(name) {
        if (outer.push({ parent: current, held: held++ }) > MAX_DEPTH)
          throw damaged(`its XML is nested more than ${MAX_DEPTH} deep`);
        hold?.(1);
        current = createElement(name);
      },
      onattribute(name, value) {
        const [prefix, local] = [prefixOf(name), localName(name)];
        if (prefix !== "xmlns")
          current.attributes[relationshipPrefixes.has(prefix) ? `r:${local}` : local] ??= value;
        else if (value.endsWith("/relationships")) relationshipPrefixes.add(local);
      },
      ontext(text) {
        const last = current.children.length - 1;
        if (last >= 0 && typeof current.children[last] === "string") current.children[last] += text;
        else current.children.push(text);
      },
      onclosetag() {
        const { parent = document, held: before = 0 } = outer.pop() ?? {};
        if (take?.(current, parent)) {
          hold?.(before - held);
          held = before;
        } else parent.children.push(current);
        current = parent;
      },
    },
    { xmlMode: true },
  );
  parser.end(source);
  return document.children.find((node) => typeof node !== "string") ?? document;
}
