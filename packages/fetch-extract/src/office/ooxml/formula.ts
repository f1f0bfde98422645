import { delimitTex } from "../../html/blocks/math.js";
import type { XmlElement } from "../../xml/parse-xml.js";
import { child, children, textOf, valueAt } from "../../xml/query.js";

/** Each structure of Office Math as TeX, with the names of its arguments in angle brackets. */
const LAYOUTS = new Map(
  Object.entries({
    f: "\\frac{<num>}{<den>}",
    sSup: "<e>^{<sup>}",
    sSub: "<e>_{<sub>}",
    sSubSup: "<e>_{<sub>}^{<sup>}",
    sPre: "{}_{<sub>}^{<sup>}<e>",
    rad: "\\sqrt[<deg>]{<e>}",
    nary: "<sign>_{<sub>}^{<sup>} <e>",
    func: "<fName> <e>",
    limLow: "<e>_{<lim>}",
    limUpp: "<e>^{<lim>}",
    bar: "\\overline{<e>}",
    acc: "<e><sign>",
  }),
);
const DEFAULT_SIGNS: Record<string, string> = { nary: "∫", acc: "\u0302" };

function tex(element: XmlElement | undefined): string {
  if (!element || element.name === "del" || element.name.endsWith("Pr")) return "";
  const { name } = element;
  if (name === "t") return textOf(element);
  const setting = (key: string): string | undefined => valueAt(element, `${name}Pr`, key);
  const layout = LAYOUTS.get(name);
  if (layout) {
    const argument = (_: string, key: string): string =>
      key === "sign" ? (setting("chr") ?? DEFAULT_SIGNS[name] ?? "") : tex(child(element, key));
    return layout.replace(/<(\w+)>/g, argument).replace(/[_^]\{\}|(?<=sqrt)\[\]/g, "");
  }
  const parts = children(element)
    .filter((each) => !each.name.endsWith("Pr"))
    .map(tex);
  if (name === "d")
    return (
      (setting("begChr") ?? "(") + parts.join(setting("sepChr") ?? "|") + (setting("endChr") ?? ")")
    );
  if (name === "m" || name === "eqArr")
    return `\\begin{matrix}${parts.join(" \\\\ ")}\\end{matrix}`;
  return parts.join(name === "mr" ? " & " : "");
}

export const formulaText = (math: XmlElement): string => delimitTex(tex(math));
