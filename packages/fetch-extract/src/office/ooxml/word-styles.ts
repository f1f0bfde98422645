import type { XmlElement } from "../../xml/parse-xml.js";
import { byAttribute, child, children, valueAt } from "../../xml/query.js";
import { type Role, roleOfStyle } from "../block-list.js";
import { type Format, isMonospaced } from "../spans.js";
import { isOn, scriptSign } from "./properties.js";

/** What a style, or the properties of one paragraph or run, make of text. */
export interface WordStyle {
  role: Role;
  format: Format;
  /** The list that it is in, and its level there. */
  listId?: string;
  listLevel?: string;
}

const MAX_ANCESTORS = 20;
const BODY_TEXT_LEVEL = 9;
const SWITCHES = Object.entries({
  b: "bold",
  i: "italic",
  strike: "struck",
  dstrike: "struck",
  vanish: "hidden",
} as const);

/** `inherited`, changed by a run's properties. */
export function runFormat(properties: XmlElement | undefined, inherited: Format): Format {
  if (!properties) return inherited;
  const format = { ...inherited };
  for (const [name, key] of SWITCHES) {
    const value = isOn(child(properties, name));
    if (value !== undefined && (value || name !== "dstrike")) format[key] = value;
  }
  const font = child(properties, "rFonts")?.attributes.ascii;
  if (font) format.code = isMonospaced(font);
  const alignment = valueAt(properties, "vertAlign");
  if (alignment) format.script = scriptSign(alignment);
  return format;
}

/** `inherited`, changed by a paragraph's properties. */
export function paragraphStyle(
  properties: XmlElement | undefined,
  inherited: WordStyle,
): WordStyle {
  const outline = Number(valueAt(properties, "outlineLvl") ?? Number.NaN);
  const level = outline >= 0 && outline < BODY_TEXT_LEVEL ? Math.floor(outline) + 1 : undefined;
  return {
    role: Number.isNaN(outline) ? inherited.role : { ...inherited.role, level },
    format: inherited.format,
    listId: valueAt(properties, "numPr", "numId") ?? inherited.listId,
    listLevel: valueAt(properties, "numPr", "ilvl") ?? inherited.listLevel,
  };
}

/** Gives each style by its id, with what it inherits. */
export function wordStyles(root: XmlElement | undefined): (id: string | undefined) => WordStyle {
  const elements = byAttribute(children(root, "style"), "styleId");
  const known = new Map<string | undefined, WordStyle>();

  function resolve(id: string | undefined, depth: number): WordStyle {
    const element = elements.get(id);
    // The default style's font is the document's, and marks nothing as code.
    if (!element || depth > MAX_ANCESTORS || element.attributes.default === "1")
      return { role: roleOfStyle(element ? "" : id), format: {} };
    const base = resolve(valueAt(element, "basedOn"), depth + 1);
    const named = roleOfStyle(valueAt(element, "name"));
    // A subtitle is often based on the title.
    const role = named.level || named.kind || base.role.kind === "title" ? named : base.role;
    const format = runFormat(child(element, "rPr"), base.format);
    return paragraphStyle(child(element, "pPr"), { ...base, role, format });
  }

  return (id) => {
    const style = known.get(id) ?? resolve(id, 0);
    known.set(id, style);
    return style;
  };
}
