import { blockText } from "@webfetch/core/page";
import type { Draft } from "./blocks/draft.js";
import { isDialog, Visibility } from "./blocks/visibility.js";
import type { HtmlDocument } from "./document.js";
import { ABOUT_CONSENT, isInChrome } from "./obstacle.js";
import { type Element, walk } from "./tree/element.js";
import { ARIA_HIDDEN, CONSENT_NOTICE, DIALOG, FAINT, HIDDEN } from "./tree/hints.js";
import type { ParsedHtml } from "./tree/parse-html.js";
import { BLOCK, BREAK, BUTTON, FIELD, LINK, NEVER_SHOWN } from "./tree/tags.js";

const CONCEALING = HIDDEN | FAINT | ARIA_HIDDEN | DIALOG;
/** A page that shows a paragraph this long has content of its own. */
const PARAGRAPH_LENGTH = 100;
const SENTENCE_LENGTH = 25;
const MIN_ARTICLE_LENGTH = 200;
const MAX_CONSENT_SHARE = 0.15;
/** No script brings back what was pushed off the screen or clipped away. */
const OUT_OF_REACH = /-\d{3}|\d{5}px|clip/;

/** How much the page says outside links, headings, menus and dialogs; nothing if it has a paragraph. */
function shownLength(drafts: readonly Draft[]): number | undefined {
  let total = 0;
  for (const { block, counts, element, isInDialog } of drafts) {
    const length = blockText(block).length - counts.linked;
    if (isInDialog || block.type === "heading" || length <= 0 || isInChrome(element)) continue;
    if (length >= PARAGRAPH_LENGTH) return undefined;
    total += length;
  }
  return total;
}

const isConsentNotice = ({ id, className }: Element): boolean =>
  CONSENT_NOTICE.test(`${id} ${className}`);

/** The length of its sentences; 0 for a consent notice. */
function proseIn(box: Element): number {
  let [prose, onConsent] = [0, 0];
  walk(box, {
    enter: (inner) =>
      !(inner.kind & (LINK | BUTTON | FIELD | NEVER_SHOWN)) && !isConsentNotice(inner),
    text(text) {
      const { length } = text.trim();
      if (length < SENTENCE_LENGTH) return;
      prose += length;
      if (ABOUT_CONSENT.test(text)) onConsent += length;
    },
  });
  return isConsentNotice(box) || onConsent > MAX_CONSENT_SHARE * prose ? 0 : prose;
}

function canComeIntoView(box: Element, { scripts, dialogs }: ParsedHtml): boolean {
  if (!(box.hints & CONCEALING) || OUT_OF_REACH.test(box.attributes.style ?? "")) return false;
  if (scripts.some(({ type }) => !type.includes("json"))) return true;
  return !(box.hints & (HIDDEN | FAINT)) && dialogs.some((dialog) => box.contains(dialog));
}

/** The dialog or hidden box that holds the only prose of a page. */
export function findHiddenArticle({ parsed, drafts }: HtmlDocument): Element | undefined {
  const shown = shownLength(drafts);
  if (shown === undefined) return undefined;
  const visibility = new Visibility(parsed);
  let article: Element | undefined;
  let longest = Math.max(MIN_ARTICLE_LENGTH, 2 * shown);
  walk(parsed.root, {
    enter(box) {
      if (box.textLength < longest) return false;
      if (visibility.shows(box) && !isDialog(box)) return true;
      const length = box.holds & (BLOCK | BREAK) ? proseIn(box) : 0;
      if (length > longest && canComeIntoView(box, parsed)) [article, longest] = [box, length];
      return false;
    },
  });
  return article;
}

/** Unhides the article and the wrappers inside it. Smaller hidden parts of it stay hidden. */
export function reveal(article: Element): void {
  article.hints &= ~CONCEALING;
  walk(article, {
    enter(inner) {
      const isWrapper = inner.textLength > article.textLength / 2;
      if (isWrapper) inner.hints &= ~CONCEALING;
      return isWrapper;
    },
  });
}
