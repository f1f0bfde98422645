/** How animation libraries and site builders mark what they will reveal. */
export const ANIMATION_ATTRIBUTES = [
  ...["data-aos", "data-sal", "data-scroll", "data-animate", "data-animation"],
  ...["data-w-id", "data-framer-appear-id"],
] as const;

/** Where scripts that load pictures late keep the real address. */
export const LAZY_SOURCE_ATTRIBUTES = [
  ...["data-src", "data-original", "data-lazy-src", "data-lazy", "data-actualsrc"],
  ...["data-lazyload", "data-original-src", "data-echo"],
] as const;
export const SOURCE_SET_ATTRIBUTES = ["data-srcset", "data-lazy-srcset", "srcset"] as const;

/** Where editors and renderers keep a formula's source. */
export const TEX_ATTRIBUTES = ["data-math", "data-tex", "data-latex", "data-formula"] as const;

/** Most elements have no others. */
const commonAttributes = (): Attributes => ({
  href: undefined,
  src: undefined,
  alt: undefined,
  style: undefined,
  role: undefined,
  type: undefined,
  name: undefined,
  rel: undefined,
  title: undefined,
  height: undefined,
  content: undefined,
  "aria-hidden": undefined,
  "aria-label": undefined,
});

/** The attributes that extraction reads. The parser does not even slice out the others. */
export const ATTRIBUTE_NAMES = [
  ...["href", "src", "alt", "style", "role", "type", "name", "rel", "title", "height"],
  ...["content", "aria-hidden", "aria-label"],
  ...["hidden", "lang", "aria-controls", "aria-labelledby", "aria-expanded", "aria-level", "for"],
  ...["colspan", "rowspan", "start", "value", "reversed", "alttext", "encoding", "display"],
  ...["property", "itemprop", "http-equiv", "datetime", "data-lang", "data-language"],
  ...["shadowrootmode", "aria-modal", "xml:lang", "data-page", "data-preloaded", "class", "id"],
  ...["itemtype", "author", "data-author", "score", "data-score"],
  ...["checked", "disabled", "aria-checked", "data-checked", "data-cfemail"],
  ...ANIMATION_ATTRIBUTES,
  ...LAZY_SOURCE_ATTRIBUTES,
  ...SOURCE_SET_ATTRIBUTES,
  ...TEX_ATTRIBUTES,
] as const;

export type AttributeName = (typeof ATTRIBUTE_NAMES)[number];
export type Attributes = { [name in AttributeName]?: string };

export const NO_ATTRIBUTES = commonAttributes();
const ALL_UNSET: Attributes = Object.fromEntries(ATTRIBUTE_NAMES.map((name) => [name, undefined]));

/**
 * Sets an attribute, unless it has a value. Every result has either the common keys or all:
 * with a shape for each mix of attributes, V8 would look up every read of one by its name.
 */
export function withAttribute(before: Attributes, name: AttributeName, value: string): Attributes {
  let attributes = before === NO_ATTRIBUTES ? commonAttributes() : before;
  if (!(name in attributes)) {
    attributes = { ...ALL_UNSET };
    if (before !== NO_ATTRIBUTES) Object.assign(attributes, before);
  }
  attributes[name] ??= value;
  return attributes;
}
