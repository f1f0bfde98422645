import { childElements, type Element, Text } from "../tree/element.js";

const MAX_DEPTH = 100;
const STACKS = ["mfrac", "msupsub", "op-limits"];

const hasClass = ({ className }: Element, name: string): boolean =>
  ` ${className} `.includes(` ${name} `);

/** What KaTeX stacks in a fraction or around a base, from the bottom up. */
function stackedIn(element: Element, depth: number): string[] {
  let stack: Element | undefined = element;
  while (stack && !hasClass(stack, "vlist")) stack = childElements(stack)[0];
  return (stack ? childElements(stack) : []).map((row) => texOf(row, depth + 1)).filter(Boolean);
}

function stackedTex(element: Element, kind: string, depth: number): string {
  const [low, middle = "", high] = stackedIn(element, depth);
  if (low === undefined) return "";
  if (kind === "mfrac") return `\\frac{${middle}}{${low}}`;
  if (high) return `${middle}_{${low}}^{${high}}`;
  const reachesDown = childElements(element).some((child) => hasClass(child, "vlist-t2"));
  if (kind === "op-limits") return reachesDown ? `${middle}_{${low}}` : `${low}^{${middle}}`;
  return middle ? `_{${low}}^{${middle}}` : `${reachesDown ? "_" : "^"}{${low}}`;
}

function texOf(element: Element, depth: number): string {
  if (depth > MAX_DEPTH) return "";
  const kind = STACKS.find((name) => hasClass(element, name));
  if (kind) return stackedTex(element, kind, depth);
  let [tex, degree] = ["", ""];
  for (let node = element.first; node; node = node.next) {
    if (node instanceof Text) tex += node.text.replaceAll("\u200b", "");
    else if (hasClass(node, "root")) degree = `[${texOf(node, depth + 1)}]`;
    else tex += texOf(node, depth + 1);
  }
  return hasClass(element, "sqrt") ? `\\sqrt${degree}{${tex}}` : tex;
}

/** TeX for a formula of which only KaTeX's drawing is left. Its text alone would make 10⁶ into 106. */
export function texOfKatex(drawing: Element): string {
  return texOf(drawing, 0);
}
