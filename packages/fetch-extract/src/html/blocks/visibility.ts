import { type Element, nextElement } from "../tree/element.js";
import {
  ARIA_HIDDEN,
  COLLAPSED,
  DECORATION,
  DIALOG,
  FAINT,
  FOLDABLE,
  HIDDEN,
  KATEX,
  PANEL,
  RENDERED_MATH,
  SCREEN_READER_ONLY,
} from "../tree/hints.js";
import type { ParsedHtml } from "../tree/parse-html.js";
import { BLOCK, BUTTON, HEADING, IMAGE, LANDMARK, NEVER_SHOWN, TITLE } from "../tree/tags.js";
import { awaitsAnimation } from "../tree/unseen-text.js";
import { isFoldedNote } from "./notes.js";

const MAY_HIDE =
  HIDDEN |
  FAINT |
  COLLAPSED |
  ARIA_HIDDEN |
  SCREEN_READER_ONLY |
  DECORATION |
  RENDERED_MATH |
  KATEX;

/** React streams late parts of a page in hidden elements with such ids, then moves them in. */
const STREAMED_PART = /^S:[\da-f]+$/;

export interface VisibilityOptions {
  /** The HTML is a piece of another document, so no part of it is the whole page. */
  isFragment?: boolean;
}

/** Decides what a reader can see, at once or after a click on a tab or a fold. */
export class Visibility {
  private readonly controlled = new Set<string>();
  /** The page's text apart from dialogs. */
  private readonly pageLength: number;
  private readonly loadsScripts: boolean;

  constructor(
    private readonly parsed: ParsedHtml,
    private readonly options: VisibilityOptions = {},
  ) {
    for (const { attributes } of parsed.controls) {
      this.controlled.add(attributes["aria-controls"] ?? "");
    }
    this.controlled.delete("");
    this.loadsScripts = parsed.scripts.some(({ src }) => src);
    this.pageLength = parsed.root.textLength;
    let outermost: Element | undefined;
    for (const dialog of parsed.dialogs) {
      if (outermost?.contains(dialog) || !isDialog(dialog)) continue;
      outermost = dialog;
      this.pageLength -= dialog.textLength;
    }
  }

  shows(element: Element): boolean {
    const { hints, kind } = element;
    if (kind & NEVER_SHOWN) return element.attributes.shadowrootmode !== undefined;
    if (!(hints & MAY_HIDE)) return true;
    if (hints & DECORATION) return false;
    if (hints & RENDERED_MATH && this.parsed.hasTexScripts) return false;
    // KaTeX puts MathML before its drawing, unless told not to.
    if (hints & KATEX) return !element.previous?.textLength && !this.parsed.hasTexScripts;
    if (
      element.lastElement?.name === "math" &&
      element.lastElement.textLength === element.textLength
    )
      return true;
    if (hints & (FAINT | COLLAPSED) && !this.comesIntoView(element)) return false;
    if (hints & HIDDEN) return this.isFolded(element) || this.isPageInWaiting(element);
    if (hints & ARIA_HIDDEN) return this.isFolded(element) || this.isBehindDialog(element);
    return !(hints & SCREEN_READER_ONLY) || standsInForSibling(element);
  }

  /** Whether something transparent or of no size is only waiting for a script or a click. */
  private comesIntoView(element: Element): boolean {
    const { hints, parent, previous, textLength } = element;
    // Pictures are often transparent until they have loaded.
    if (element.holds & IMAGE && textLength === 0) return true;
    if (awaitsAnimation(element) || (parent?.parent && awaitsAnimation(parent))) return true;
    if (this.isFolded(element) || this.isPageInWaiting(element)) return true;
    if (!(hints & COLLAPSED)) return this.mayFadeIn(element);
    const followsButton = ((previous?.kind ?? 0) | (previous?.holds ?? 0)) & BUTTON;
    return element.kind & BLOCK ? Boolean(followsButton) : standsInForSibling(element);
  }

  /** Many fade-ins have no mark but the class by which the site's own script finds them. */
  private mayFadeIn({ className, kind, holds, textLength }: Element): boolean {
    if (this.options.isFragment) return false;
    if (this.loadsScripts && className && (kind & HEADING || holds & (BLOCK | IMAGE))) return true;
    return textLength > 500 && textLength > 0.8 * this.pageLength;
  }

  private isFolded(element: Element): boolean {
    const { hints, id, parent, previous } = element;
    if (hints & (FOLDABLE | PANEL) || this.controlled.has(id)) return true;
    if (isFoldedNote(element)) return true;
    if (!(element.kind & BLOCK) || !previous) return false;
    if (previous.attributes["aria-expanded"] !== undefined) return true;
    const followsLabel =
      (previous.kind | previous.holds) & (BUTTON | HEADING) || previous.hints & FOLDABLE;
    const isNextOfKind = element.name === "div" && element.className === previous.className;
    return Boolean(
      ((parent?.hints ?? 0) | previous.hints) & FOLDABLE && (followsLabel || isNextOfKind),
    );
  }

  /** Some sites hide the whole page until a script has run. */
  private isPageInWaiting(element: Element): boolean {
    if (this.options.isFragment) return false;
    if (STREAMED_PART.test(element.id)) return true;
    const share = element.textLength / this.pageLength;
    return holdsMainContent(element)
      ? share > 0.3
      : share > 0.6 && element.end - element.index > 200;
  }

  /** While a dialog is open, the page behind it is marked `aria-hidden`. */
  private isBehindDialog(element: Element): boolean {
    if (holdsMainContent(element)) return true;
    return Boolean(element.holds & BLOCK) && element.textLength > 0.3 * this.pageLength;
  }
}

/** Some sites open their articles in a dialog, and those don't count. */
export function isDialog({ hints, kind, holds }: Element): boolean {
  return Boolean(hints & DIALOG) && !((kind | holds) & LANDMARK);
}

function holdsMainContent({ kind, holds }: Element): boolean {
  return Boolean((kind | holds) & (LANDMARK | TITLE));
}

/** A price is often written twice: in pieces for the eye, and whole for screen readers. */
function standsInForSibling(element: Element): boolean {
  const siblingHints = (element.previous?.hints ?? 0) | (nextElement(element)?.hints ?? 0);
  return Boolean(siblingHints & ARIA_HIDDEN || element.kind & TITLE);
}
