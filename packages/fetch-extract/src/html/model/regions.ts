import { hashOfWord } from "./word-hashes.js";

/** Parts that pages commonly have: the tags and roles that declare each, and the class words that hint at it. */
const REGIONS = {
  main: { tags: "main" },
  article: { tags: "article" },
  navigation: { tags: "nav navigation menu menubar" },
  header: { tags: "header banner" },
  footer: { tags: "footer contentinfo" },
  aside: { tags: "aside complementary" },
  form: { tags: "form label search" },
  figure: { tags: "figure figcaption", words: "caption credit" },
  item: { tags: "li" },
  popup: {
    tags: "dialog alertdialog",
    words: "modal popup cookie cookies consent gdpr drawer overlay tooltip",
  },
  menu: {
    words:
      "nav navbar navigation menu megamenu submenu dropdown breadcrumb breadcrumbs pagination pager toc",
  },
  footerLike: { words: "footer copyright colophon legal disclaimer" },
  sidebar: { words: "sidebar aside rail widget" },
  comments: { words: "comment comments reply replies respond disqus" },
  reviews: { words: "review reviews testimonial testimonials rating" },
  related: {
    words: "related recommended recommendations similar popular trending recent latest more upsell",
  },
  promotion: {
    words: "share social newsletter subscribe signup cta promo ad ads advertisement sponsor banner",
  },
  byline: { words: "author byline bio meta date tags signature user profile" },
  content: { words: "content article entry post story prose markdown richtext" },
  post: { words: "message answer question thread topic postbody forum" },
  product: { words: "product price spec specs specifications description details" },
  card: { words: "card teaser tile carousel slider swiper slide excerpt" },
  fold: { tags: "details tabpanel", words: "faq faqs accordion tab tabs collapse" },
} satisfies Record<string, { tags?: string; words?: string }>;

export const REGION_COUNT = Object.keys(REGIONS).length;

export function regionBits(...names: (keyof typeof REGIONS)[]): number {
  return names.reduce((bits, name) => bits | (1 << Object.keys(REGIONS).indexOf(name)), 0);
}

export const REGION_OF_TAG = new Map<string, number>();
export const REGION_OF_WORD = new Map<number, number>();
for (const [place, region] of Object.values<{ tags?: string; words?: string }>(REGIONS).entries()) {
  for (const tag of region.tags?.split(" ") ?? []) REGION_OF_TAG.set(tag, 1 << place);
  for (const word of region.words?.split(" ") ?? [])
    REGION_OF_WORD.set(hashOfWord(word), 1 << place);
}
