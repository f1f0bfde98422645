/** What a tag is, as bits. An element also knows the union of these over its descendants. */
export const BLOCK = 1 << 0;
export const VOID = 1 << 1;
export const HEADING = 1 << 2;
export const TITLE = 1 << 3;
export const LANDMARK = 1 << 4;
export const TABLE = 1 << 5;
export const PRE = 1 << 6;
export const CODE = 1 << 7;
export const LINK = 1 << 8;
export const IMAGE = 1 << 9;
export const FIELD = 1 << 10;
export const BUTTON = 1 << 11;
export const BREAK = 1 << 12;
export const LIST = 1 << 13;
export const BOLD = 1 << 14;
export const ITALIC = 1 << 15;
export const TIME = 1 << 16;
/** Its content is not markup that we read, so the parser jumps to its end tag. */
export const OPAQUE = 1 << 17;
export const NEVER_SHOWN = 1 << 18;
/** A heading inside it says nothing about what follows it. */
export const ASIDE = 1 << 19;
export const TABLE_PART = 1 << 20;
export const STRUCK = 1 << 21;
export const FRAME = 1 << 22;

const TAGS_BY_KIND: [number, string][] = [
  [
    BLOCK,
    `address article aside blockquote caption center dd details dialog dir div dl dt fieldset
     figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li listing main menu nav
     ol p pre search section summary table tbody td tfoot th thead tr ul xmp`,
  ],
  [VOID, "area base br col embed frame hr img input link meta param source track wbr"],
  [HEADING, "h1 h2 h3 h4 h5 h6"],
  [TITLE, "h1"],
  [LANDMARK, "main article"],
  [TABLE, "table"],
  [PRE, "pre listing xmp"],
  [CODE, "code kbd samp tt"],
  [LINK, "a"],
  [IMAGE, "img"],
  [FIELD, "input select textarea"],
  [BUTTON, "button"],
  [BREAK, "br"],
  [LIST, "ul ol menu dir"],
  [BOLD, "b strong"],
  [ITALIC, "i em"],
  [STRUCK, "del s strike"],
  [TIME, "time"],
  [FRAME, "frame iframe"],
  [OPAQUE, "script style svg iframe textarea title noembed xmp"],
  [NEVER_SHOWN, "template video audio canvas datalist rp rt map"],
  [ASIDE, "aside nav footer dialog figure blockquote details dd"],
  [TABLE_PART, "caption tbody td tfoot th thead tr"],
];

export const TAG_KINDS = new Map<string, number>();
for (const [kind, names] of TAGS_BY_KIND) {
  for (const name of names.split(/\s+/)) TAG_KINDS.set(name, (TAG_KINDS.get(name) ?? 0) | kind);
}
