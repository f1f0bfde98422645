import type { XmlElement } from "../../xml/parse-xml.js";
import type { Format } from "../spans.js";

/** A property such as bold is on by being there, unless its value says no. */
export const isOn = (property: XmlElement | undefined): boolean | undefined =>
  property && !/^(0|false|off)$/.test(property.attributes.val ?? "");

export const scriptSign = (alignment: string | undefined): Format["script"] =>
  alignment === "superscript" ? "^" : alignment === "subscript" ? "_" : "";
