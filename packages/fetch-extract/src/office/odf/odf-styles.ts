import type { XmlElement } from "../../xml/parse-xml.js";
import { child, children, wholeNumber } from "../../xml/query.js";
import { type Role, roleOfStyle } from "../block-list.js";
import { type Format, isMonospaced } from "../spans.js";

export interface OdfStyle {
  role: Role;
  format: Format;
}

const MAX_ANCESTORS = 20;
/** The name under which the numbering of headings is kept. */
export const OUTLINE = "";

function ownFormat(style: XmlElement): Format {
  const text = child(style, "text-properties")?.attributes ?? {};
  const format: Format = {};
  const [weight, slant, line, position] = [
    "font-weight",
    "font-style",
    "text-line-through-style",
    "text-position",
  ].map((name) => text[name]);
  const font = text["font-name"] ?? text["font-family"];
  if (weight) format.bold = weight === "bold" || Number(weight) >= 600;
  if (slant) format.italic = slant !== "normal";
  if (line) format.struck = line !== "none";
  if (font) format.code = isMonospaced(font);
  if (position)
    format.script = /^(super|[1-9])/.test(position) ? "^" : /^(sub|-)/.test(position) ? "_" : "";
  const isHidden =
    text.display === "none" ||
    child(style, "table-properties")?.attributes.display === "false" ||
    child(style, "drawing-page-properties")?.attributes.visibility === "hidden";
  if (isHidden) format.hidden = true;
  return format;
}

/** A document's styles by name, with what they inherit. */
export class OdfStyles {
  readonly #elements = new Map<string | undefined, XmlElement>();
  readonly #lists = new Map<string | undefined, XmlElement>();
  readonly #known = new Map<string | undefined, OdfStyle>();

  /** Adds the styles in a `styles` or `automatic-styles` element. */
  add(group: XmlElement | undefined): void {
    for (const style of children(group)) {
      const { name = "" } = style.attributes;
      if (style.name === "style") this.#elements.set(name, style);
      else if (style.name === "list-style") this.#lists.set(name, style);
      else if (style.name === "outline-style") this.#lists.set(OUTLINE, style);
    }
  }

  get(name: string | undefined): OdfStyle {
    const style = this.#known.get(name) ?? this.#resolve(name, 0);
    this.#known.set(name, style);
    return style;
  }

  /** The list style that a paragraph style asks for. Empty if it asks for none at all. */
  listOf(name: string | undefined): string | undefined {
    return this.#elements.get(name)?.attributes["list-style-name"];
  }

  /** How a list style marks the items at a depth. */
  listLevel(name: string | undefined, depth: number): XmlElement | undefined {
    return children(this.#lists.get(name)).find(
      ({ attributes }) => wholeNumber(attributes.level, 1) === depth + 1,
    );
  }

  #resolve(name: string | undefined, depth: number): OdfStyle {
    // The default style's font is the document's, and marks nothing as code.
    if (!name || name === "Standard" || depth > MAX_ANCESTORS) return { role: {}, format: {} };
    const element = this.#elements.get(name);
    const base = this.#resolve(element?.attributes["parent-style-name"], depth + 1);
    const named = roleOfStyle(name.replaceAll("_20_", " "));
    const isSubtitle = name === "Subtitle";
    return {
      role: named.level || named.kind || isSubtitle ? named : base.role,
      format: { ...base.format, ...(element && ownFormat(element)) },
    };
  }
}
