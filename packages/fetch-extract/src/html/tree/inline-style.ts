/** The declarations of a `style` attribute, in lower case. */
export type Style = Map<string, string>;

/** Quoted text and addresses, which may hold a semicolon, and comments. */
const SKIPPED = /"[^"]*"?|'[^']*'?|url\([^)]*\)?|\/\*[\s\S]*?(?:\*\/|$)/gi;
const ESCAPE = /\\(?:0{0,4}([2-7][\da-f])\s?|(.))/gi;
const PIXELS_PER_UNIT: Record<string, number> = { em: 16, rem: 16, pt: 4 / 3, vw: 12, vh: 8 };
const RELATIVE_SIZE = /\d(?:em|ex|ch|%)$|^(?:inherit|unset|smaller|larger)$/;
const MOVING = /^(?:left|right|top|text-indent|margin|inset|trans(?:late|form))/;
const MIN_OPACITY = 0.05;
const FAR_PIXELS = 999;

export function parseStyle(source: string): Style {
  const style: Style = new Map();
  const important = new Set<string>();
  const plain = source
    .replace(SKIPPED, " ")
    .replace(ESCAPE, (_, hex, same) => same ?? String.fromCharCode(Number.parseInt(hex, 16)));
  for (const declaration of plain.toLowerCase().split(";")) {
    const [property = "", rest = ""] = declaration.split(":", 2);
    const [value = "", priority] = rest.split("!", 2);
    const name = property.trim().replace(/^-(?:webkit|moz|ms|o)-/, "");
    if (!value.trim() || (important.has(name) && !priority)) continue;
    if (priority) important.add(name);
    style.set(name, value.trim());
  }
  return style;
}

/** Roughly, and `NaN` for a keyword. */
function pixels(length = ""): number {
  return Number.parseFloat(length) * (PIXELS_PER_UNIT[/[a-z]{0,4}$/.exec(length)?.[0] ?? ""] ?? 1);
}

const partsOf = (value = ""): string[] => value.split(/[\s,/]+/).filter(Boolean);

/** The arguments of the first CSS function that `call` matches up to its bracket. */
function argumentsOf(call: RegExp, value = ""): string[] {
  const match = value && call.exec(value);
  return match ? partsOf(value.slice(match.index + match[0].length).split(")", 1)[0]) : [];
}

function isFaint(alpha = ""): boolean {
  return Number.parseFloat(alpha) / (alpha.endsWith("%") ? 100 : 1) < MIN_OPACITY;
}

export function isUndisplayed(style: Style): boolean {
  return style.get("display") === "none" || style.get("content-visibility") === "hidden";
}

export function isInvisible(style: Style): boolean {
  return /^(?:hidden|collapse)$/.test(style.get("visibility") ?? "");
}

export function isTransparent(style: Style): boolean {
  return isFaint(style.get("opacity")) || isFaint(argumentsOf(/opacity\(/, style.get("filter"))[0]);
}

function mayMove(style: Style): boolean {
  for (const name of style.keys()) if (MOVING.test(name)) return true;
  return false;
}

export function isOffScreen(style: Style): boolean {
  if (!mayMove(style)) return false;
  const offsets = ["left", "right", "top", "text-indent"].map((name) => pixels(style.get(name)));
  const [left = 0, right = 0] = offsets;
  if (offsets.some((offset) => offset <= -FAR_PIXELS)) return true;
  if (left > 9 * FAR_PIXELS || right > 9 * FAR_PIXELS) return true;
  // A carousel moves its wide strip of slides in the same ways.
  const transform = style.get("transform") ?? "";
  if (pixels(style.get("width")) > FAR_PIXELS || transform.includes("3d(") || isAnimated(style))
    return false;
  const shifts = ["margin", "margin-left", "margin-top", "inset", "translate"]
    .flatMap((name) => partsOf(style.get(name)))
    .concat(argumentsOf(/translate[xy]?\(/, transform));
  return shifts.some((shift) => pixels(shift) <= -FAR_PIXELS);
}

/** Of no height or width, with what overflows cut off. */
export function isCollapsed(style: Style): boolean {
  if (!["overflow", "overflow-x", "overflow-y", "transform"].some((name) => style.has(name)))
    return false;
  const isFlat = (size: string, axis: string, sides: string[]): boolean =>
    [size, `max-${size}`].some((name) => pixels(style.get(name)) <= 1) &&
    /hidden|clip|auto|scroll/.test(style.get(`overflow-${axis}`) ?? style.get("overflow") ?? "") &&
    // Padding gives an embedded video its height.
    ![`min-${size}`, "padding", ...sides].some((name) => /[1-9]/.test(style.get(name) ?? ""));
  return (
    isFlat("height", "y", ["padding-top", "padding-bottom"]) ||
    isFlat("width", "x", ["padding-left", "padding-right"]) ||
    argumentsOf(/scale[xy]?\(/, style.get("transform")).some((factor) => Number(factor) === 0)
  );
}

export function isClippedAway(style: Style): boolean {
  if (!style.has("clip") && !style.has("clip-path")) return false;
  const [top = 0, right, bottom, left = 0] = argumentsOf(/rect\(/, style.get("clip")).map(pixels);
  if (Number(bottom) - top <= 1 || Number(right) - left <= 1) return true;
  const path = style.get("clip-path") ?? "";
  const [above = 0, after = above, below = above, before = after] = argumentsOf(
    /inset\(/,
    path,
  ).map((inset) => (inset.endsWith("%") ? Number.parseFloat(inset) : 0));
  if (above + below >= 100 || before + after >= 100) return true;
  return /^(?:circle\(\s*0[a-z%]*[\s)]|polygon\([^1-9]*$)/.test(path);
}

export function isAnimated(style: Style): boolean {
  for (const [name, value] of style) {
    if (name === "animation-name") return true;
    if (/^(?:transition|animation|will-change)/.test(name) && value !== "none") return true;
  }
  return false;
}

/** Whether its own font is too small to see; `undefined` if that is up to its parent. */
export function hasZeroFont(style: Style): boolean | undefined {
  const shorthand = /(?:^|\s)(0(?=[\s/])|[\d.]{1,12}[a-z%]+)/.exec(style.get("font") ?? "");
  const size = style.get("font-size") ?? shorthand?.[1];
  if (size === undefined) return undefined;
  if (pixels(size) <= 1) return true;
  return RELATIVE_SIZE.test(size) ? undefined : false;
}

/** Whether its own letters have no colour; `undefined` if that is up to its parent. */
export function hasClearColor(style: Style): boolean | undefined {
  const color = style.get("text-fill-color") ?? style.get("color");
  if (color === undefined || /^(?:inherit|unset|currentcolor)$/.test(color)) return undefined;
  const isClear = /^(?:transparent|#\w{3}0|#\w{6}0\w)$/.test(color);
  return isClear || isFaint(argumentsOf(/^(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch))\(/, color)[3]);
}

/** Whether letters with no colour still show, by a gradient, an outline or a shadow. */
export function paintsLetters(style: Style): boolean {
  if (/\btext\b/.test(style.get("background-clip") ?? style.get("background") ?? "")) return true;
  const strokes = ["text-stroke", "text-stroke-width", "text-shadow"];
  return strokes.some((name) => /[1-9]/.test(style.get(name) ?? ""));
}
