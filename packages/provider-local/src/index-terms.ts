import { closedForms, stem, terms } from "@webfetch/core/text";

/** How questions are put, which says nothing of their subject. Documents that use them are no better. */
const ASKING = new Set(
  terms(`a about an and any are as at be by can could did do does for from get how i if in is it
    its me my of on or should that the there this to use was way we what when where which who why
    will with would you your`),
);
const MAX_QUERY_TERMS = 48;

/** A text's terms, with each identifier followed by its parts, so `os.path.join` is found by "join". */
export function indexTerms(text: string): string[] {
  return terms(text).flatMap((term) => {
    const isIdentifier = /[._]/.test(term) && /\p{L}{2}/u.test(term);
    return isIdentifier ? [term, ...term.split(/[._]+/).map(stem)] : term;
  });
}

/** The distinct terms worth looking up for a question, in its order. */
export function queryTerms(query: string): string[] {
  const all = [
    ...new Set(
      indexTerms(
        [query.replace(/\bstep.by.step\b/gi, " "), ...closedForms(query)].join(" ").trim() || query,
      ),
    ),
  ];
  const telling = all.filter((term) => !ASKING.has(term));
  return (telling.length > 0 ? telling : all).slice(0, MAX_QUERY_TERMS);
}
