import { type RankResult, type SearchResult, WEAK_CONFIDENCE } from "@webfetch/core";
import { clip, oneLine } from "@webfetch/core/text";

const MOST_MISSING = 3;
const LONGEST_MISSING_TOKENS = 12;

const WORDING = {
  pages: {
    lacks: "no page mentions",
    doubt: "the pages may not answer this",
    advice: "Try other words.",
  },
  site: {
    lacks: "none of the pages read mentions",
    doubt: "the pages read may not answer this",
    advice: "Try the site's own words, or more pages.",
  },
  page: {
    lacks: "the page does not mention",
    doubt: "the page may not answer this",
    advice: "Try other words or another page.",
  },
};

/** What a result says of its ranking: how sure it is, what is not there, and where to read on. */
export function verdictOn(
  { confidence, missing = [], next }: RankResult,
  ranked: keyof typeof WORDING,
): Pick<SearchResult, "notes" | "confidence" | "next"> {
  const { lacks, doubt, advice } = WORDING[ranked];
  const quoted = missing
    .slice(0, MOST_MISSING)
    .map((text) => `"${clip(oneLine(text), LONGEST_MISSING_TOKENS)}"`);
  const absent = quoted.length > 0 && `${lacks} ${quoted.join(" or ")}`;
  const notes =
    confidence < WEAK_CONFIDENCE
      ? [`Weak evidence: ${absent || doubt}. ${advice}`]
      : absent
        ? [`${absent.charAt(0).toUpperCase()}${absent.slice(1)}.`]
        : [];
  return {
    notes,
    // Rounded down, so that the number and the note never disagree.
    confidence: Math.floor(confidence * 100) / 100,
    ...(next && { next: { url: next.page.url, ...(next.section && { section: next.section }) } }),
  };
}
