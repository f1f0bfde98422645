import { type Attributes, TEX_ATTRIBUTES } from "./attributes.js";
import * as css from "./inline-style.js";

/** What classes, styles and ARIA attributes say about how an element is shown, as bits. */
export const HIDDEN = 1 << 0;
export const ARIA_HIDDEN = 1 << 1;
export const SCREEN_READER_ONLY = 1 << 2;
export const FOLDABLE = 1 << 3;
export const GUTTER = 1 << 4;
export const CODE_LINE = 1 << 5;
export const DECORATION = 1 << 6;
export const RENDERED_MATH = 1 << 7;
export const TAB = 1 << 8;
export const PANEL = 1 << 9;
export const DIALOG = 1 << 10;
/** Laid out apart from its siblings, although its tag is inline. */
export const BOXED = 1 << 11;
/** A flex or grid container, whose children stand apart. */
export const SPREADS = 1 << 12;
export const PREFORMATTED = 1 << 13;
export const TAB_LIST = 1 << 14;
/** Transparent, as is also what waits to fade in. */
export const FAINT = 1 << 15;
/** A note or side box, whose heading is not one of the page's own. */
export const CALLOUT = 1 << 16;
const SHOWN_WHEN_WIDE = 1 << 17;
/** Of no size or clipped away, as is also a closed fold. */
export const COLLAPSED = 1 << 18;
export const ANIMATED = 1 << 19;
/** Its letters can't be seen. Descendants inherit these two, unless they have their own. */
export const ZERO_FONT = 1 << 20;
export const CLEAR_COLOR = 1 << 21;
export const OWN_FONT = 1 << 22;
export const OWN_COLOR = 1 << 23;
/** Its letters show without a colour. */
export const PAINTED = 1 << 24;
/** Named or styled as a listing, although it is no `pre`. */
export const CODE_BOX = 1 << 25;
/** A formula as KaTeX draws it. */
export const KATEX = 1 << 26;
/** An attribute holds the formula that it shows. */
export const HAS_TEX = 1 << 27;
export const CHECKBOX = 1 << 28;

/** Matches the class or id of a consent notice. */
export const CONSENT_NOTICE =
  /cookie[-_]?consent|(?:cookie(?:bot)?|consent|cmp|gdpr)[-_]?(?:banner|notice|wall|dialog|modal|popup|overlay|sdk)/i;

/** Each pattern is matched against one lower-cased class name. */
const CLASS_HINTS: [number, RegExp][] = [
  [HIDDEN, /^(?:hidden|hide|d-none|is-hidden|u-hidden|invisible|sortkey)$/],
  [SHOWN_WHEN_WIDE, /^(?:(?:sm|md|lg|2?xl):|d-(?:sm|md|lg|xx?l)-)(?:block|flex|grid|inline|table)/],
  [SCREEN_READER_ONLY, /^sr-only$|visually-?hidden|screen-?reader-(?:text|only)|offscreen$/],
  [
    FOLDABLE,
    /accordion|carousel|slide$|collaps|faq|spoiler|toggle|expand|disclosure|(?:^|[-_])tab(?:s|bed)?(?:$|[-_]|pane|content|item)/,
  ],
  [
    GUTTER,
    /gutter|line-?(?:nos?|num(?:ber)?s?)|blob-num|^(?:lnt?|gl|hljs-ln-n.*|crayon-nums|select-none)$/,
  ],
  [CODE_LINE, /^(?:line|(?:code|token|cm|ec)-line)$/],
  [
    CODE_BOX,
    /^(?:(?:source-?)?code(?:[-_]{0,2}(?:block|box|listing|snippet|sample|example|content|body|lines))?|programlisting|terminal|cm-content)$/,
  ],
  [PREFORMATTED, /^whitespace-pre$/],
  [KATEX, /^katex-html$/],
  [
    DECORATION,
    /^(?:headerlink|slick-cloned|swiper-slide-duplicate|mw-editsection|viewcode-link|material-(?:icons|symbols).*)$/,
  ],
  [RENDERED_MATH, /^mathjax(?:_(?:preview|display|svg|chtml|svg_display))?$/],
  [TAB_LIST, /^(?:tabbed-labels|nav-tabs)$/],
  [PANEL, /^(?:(?:sd-)?tabs?[-_]{0,2}(?:panel?|content)|tabbed-block)$/],
  [TAB, /^(?:sd-)?tab(?:s?[-_]{0,2}(?:tab|label|button|btn|links?|title))?$/],
  [CALLOUT, /^(?:note|tip|warning|caution|important|admonition|callout|alert|sidebar|infobox)$/],
  [DIALOG, new RegExp(`^modal$|^consent$|${CONSENT_NOTICE.source}`)],
  [BOXED, /^(?:block|d-block)$/],
  [SPREADS, /^(?:d-|inline-)?(?:flex|grid)$/],
];

/** Most class names mean nothing to us, and one test rules them out. */
const ANY_HINT = new RegExp(CLASS_HINTS.map(([, pattern]) => pattern.source).join("|"));

interface KnownClass {
  /** One string for all its uses, which later look-ups need not hash or compare again. */
  className: string;
  hints: number;
}

/** Pages repeat their classes, so each list and each name is examined once. */
export class ClassHints {
  private readonly known = new Map<string, KnownClass>();

  of(className: string): KnownClass {
    let known = this.known.get(className);
    if (known === undefined) {
      const isList = /\s/.test(className);
      const hints = isList ? this.ofList(className) : hintsOfName(className.toLowerCase());
      known = { className, hints };
      this.known.set(className, known);
    }
    return known;
  }

  private ofList(className: string): number {
    let hints = 0;
    for (const name of className.split(/\s+/)) hints |= this.of(name).hints;
    return hints & SHOWN_WHEN_WIDE ? hints & ~HIDDEN : hints;
  }
}

function hintsOfName(name: string): number {
  if (!ANY_HINT.test(name)) return 0;
  return CLASS_HINTS.reduce((all, [hint, pattern]) => (pattern.test(name) ? all | hint : all), 0);
}

const has =
  (name: string, value: RegExp) =>
  (style: css.Style): boolean =>
    value.test(style.get(name) ?? "");
const keepsSpaces = has("white-space", /^(?:pre-wrap|break-spaces)/);
const isMonospaced = has("font-family", /monospace|courier|consolas|menlo/);
const isShifted = has("transform", /\(/);

const STYLE_HINTS: [number, (style: css.Style) => boolean | undefined][] = [
  [HIDDEN, css.isUndisplayed],
  [HIDDEN, css.isOffScreen],
  // Menus and tooltips have transitions too, but no named animation.
  [HIDDEN, (style) => css.isInvisible(style) && !style.has("animation-name")],
  [FAINT, css.isTransparent],
  [COLLAPSED, css.isCollapsed],
  [COLLAPSED, css.isClippedAway],
  [ANIMATED, (style) => css.isAnimated(style) || (css.isTransparent(style) && isShifted(style))],
  [ZERO_FONT, css.hasZeroFont],
  [OWN_FONT, (style) => css.hasZeroFont(style) === false],
  [CLEAR_COLOR, css.hasClearColor],
  [OWN_COLOR, (style) => css.hasClearColor(style) === false],
  [PAINTED, css.paintsLetters],
  [BOXED, has("display", /^(?:block|flex|grid|table)/)],
  [SPREADS, has("display", /^(?:inline-)?(?:flex|grid)/)],
  [GUTTER, has("user-select", /^none/)],
  [PREFORMATTED, has("white-space", /^pre$/)],
  [CODE_BOX, (style) => keepsSpaces(style) && isMonospaced(style)],
];

/** Pages repeat their styles too. */
export class StyleHints {
  private readonly known = new Map<string, number>();

  of(source: string): number {
    let hints = this.known.get(source);
    if (hints === undefined) {
      const style = css.parseStyle(source);
      hints = STYLE_HINTS.reduce((all, [hint, holds]) => (holds(style) ? all | hint : all), 0);
      this.known.set(source, hints);
    }
    return hints;
  }
}

const ROLE_HINTS = new Map([
  ["tab", TAB],
  ["tabpanel", PANEL],
  ["cell", BOXED],
  ["gridcell", BOXED],
  ["columnheader", BOXED],
  ["rowheader", BOXED],
  ["dialog", DIALOG],
  ["alertdialog", DIALOG],
  ["checkbox", CHECKBOX],
]);

/** The same attributes also serve as switches. */
const NOT_TEX = /^(?:true|false|inline|block|display|\s*)$/;

export function texAttribute(attributes: Attributes): string | undefined {
  for (const name of TEX_ATTRIBUTES) {
    const value = attributes[name];
    if (value !== undefined && !NOT_TEX.test(value)) return value;
  }
  return undefined;
}

export function attributeHints(attributes: Attributes): number {
  const { role, hidden } = attributes;
  let hints = role ? (ROLE_HINTS.get(role) ?? 0) : 0;
  if (hidden !== undefined) hints |= hidden === "until-found" ? FOLDABLE : HIDDEN;
  if (attributes["aria-hidden"] === "true") hints |= ARIA_HIDDEN;
  const type = attributes.type?.toLowerCase();
  // A radio button that can still be pressed is more often a tab than an answer.
  const isSettledRadio = type === "radio" && attributes.disabled !== undefined;
  if (type === "checkbox" || isSettledRadio) hints |= CHECKBOX;
  // Spelled out, since looking up names from a list is slow for every element of a page.
  const tex =
    attributes["data-math"] ??
    attributes["data-tex"] ??
    attributes["data-latex"] ??
    attributes["data-formula"];
  if (tex !== undefined && texAttribute(attributes)) hints |= HAS_TEX;
  return hints;
}
