import { collapseSpaces } from "../strings.js";
import { type Element, rawText, walk } from "../tree/element.js";
import { HAS_TEX, KATEX, texAttribute } from "../tree/hints.js";
import { BLOCK, HEADING, TABLE } from "../tree/tags.js";
import { texOfKatex } from "./katex.js";

/** What comes before the first child, before each later one, and after the last. */
const LAYOUTS = new Map<string, [string, string[], string]>([
  ["mfrac", ["\\frac{", ["}{"], "}"]],
  ["msqrt", ["\\sqrt{", [""], "}"]],
  ["mroot", ["{", ["}^{1/"], "}"]],
  ["msup", ["", ["^{"], "}"]],
  ["mover", ["", ["^{"], "}"]],
  ["msub", ["", ["_{"], "}"]],
  ["munder", ["", ["_{"], "}"]],
  ["msubsup", ["", ["_{", "}^{"], "}"]],
  ["munderover", ["", ["_{", "}^{"], "}"]],
  ["mfenced", ["(", [", "], ")"]],
  ["mtable", ["\\begin{matrix}", [" \\\\ "], "\\end{matrix}"]],
  ["mtr", ["", [" & "], ""]],
]);

function separatorBefore({ parent, previous }: Element): string {
  const separators = LAYOUTS.get(parent?.name ?? "")?.[1];
  if (!separators || !previous) return "";
  return (previous.previous ? separators.at(-1) : separators[0]) ?? "";
}

/** The author's own TeX if the MathML carries it, or else a translation. */
function texOf(math: Element): string {
  let annotation = "";
  let translated = "";
  walk(math, {
    enter(element) {
      if (element.name.startsWith("annotation")) {
        if (/tex/i.test(element.attributes.encoding ?? "")) annotation ||= rawText(element);
        return false;
      }
      translated += separatorBefore(element) + (LAYOUTS.get(element.name)?.[0] ?? "");
      return true;
    },
    leave(element) {
      translated += LAYOUTS.get(element.name)?.[2] ?? "";
    },
    text(text) {
      translated += text.trim();
    },
  });
  return annotation || math.attributes.alttext || translated;
}

export function delimitTex(source: string, isDisplayed = false): string {
  const tex = collapseSpaces(source)
    .trim()
    .replace(/^\{\\(?:display|text)style ?(.*)\}$/, "$1")
    .trim();
  const fence = isDisplayed ? "$$" : "$";
  return tex && fence + tex + fence;
}

export function isFormula({ name, hints, holds }: Element): boolean {
  return name === "math" || (Boolean(hints & (KATEX | HAS_TEX)) && !(holds & (HEADING | TABLE)));
}

export function formulaOf(formula: Element): string {
  const { name, kind, attributes, parent } = formula;
  if (name === "math") return delimitTex(texOf(formula), attributes.display === "block");
  const isDisplayed = Boolean(kind & BLOCK) || parent?.parent?.className === "katex-display";
  const source = texAttribute(attributes)?.replace(/^\$\$?|\$?\$$/g, "");
  return delimitTex(source ?? texOfKatex(formula), isDisplayed);
}
