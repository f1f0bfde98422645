/** Control codes, soft hyphens, zero-width spaces, direction overrides and tag characters. */
const INVISIBLE =
  /[^\P{Cc}\t\n\r\f]|[\u00ad\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\u{e0000}-\u{e007f}]|(?<![^\0-\u024f])(?:\u200c|\u200d)+/gu;

/** A quick test that most text fails. Joiners are listed, but stay in the scripts that need them. */
const UNUSUAL = /[^\t\n\r -~\u00a0-\u00ac\u00ae-\u180d\u2010-\u2029\u2070-\ud7ff\uff00-\uffef]/;

export function dropInvisible(text: string): string {
  return UNUSUAL.test(text) ? text.replace(INVISIBLE, "").toWellFormed() : text;
}

const LOOSE_SPACE = /\s{2,}|[^\S ]/g;
/** Most text has single spaces and common letters only, which one pass can tell. */
const NEEDS_WORK = /[^ -~\u00a1-\u00ac\u00ae-\u167f\u2010-\u2027]| {2}/;

/** Every run of white space as one space, as a browser shows it. */
export function collapseSpaces(text: string): string {
  if (!NEEDS_WORK.test(text)) return text;
  return dropInvisible(text).replace(LOOSE_SPACE, " ");
}

const MIN_SLICE_LENGTH = 13;

/** V8 keeps a whole document alive for as long as one slice of it lives. This makes a copy. */
export function detach(text: string): string {
  return text.length < MIN_SLICE_LENGTH ? text : ` ${text}`.slice(1);
}

export function oneLine(text: string): string {
  return detach(collapseSpaces(text).trim());
}

export function shorten(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  return `${text.slice(0, maxLength - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
