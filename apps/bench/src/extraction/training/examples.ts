import { blockText } from "@webfetch/core/page";
import { type Draft, type HtmlDocument, isPicture, readDocument } from "../internals.js";
import { bytesOf, hashOf, type LabelledPage } from "../labelled-pages.js";
import { asPlainHtml, inUnknownLanguage } from "../variants.js";
import { type BlockLabel, labelBlocks } from "./align.js";

/** A page to learn from: a real one, or one altered to stand for what the set lacks. */
export interface Example {
  page: LabelledPage;
  document: HtmlDocument;
  labels: Map<Draft["counts"], BlockLabel>;
  isOriginal: boolean;
}

const ALTERED_WEIGHT = 0.5;

function labelled(page: LabelledPage, html: string): Example {
  const document = readDocument(html, page.url);
  const drafts = document.drafts.filter((draft) => !isPicture(draft));
  const labels = labelBlocks(
    drafts.map(({ block }) => blockText(block)),
    page.text,
  );
  const pairs = drafts.map(
    ({ counts }, at) => [counts, labels[at] ?? { words: 0, share: 0 }] as const,
  );
  return { page, document, labels: new Map(pairs), isOriginal: true };
}

export function labelOf({ labels }: Example, { counts }: Draft): BlockLabel {
  return labels.get(counts) ?? { words: 0, share: 0 };
}

/** Long texts are often labelled only in part. Learning that would drop the ends of long pages. */
function isCutShort(example: Example): boolean {
  if (!/article|documentation|forum/.test(example.page.type)) return false;
  const prose = example.document.drafts.filter((draft) => labelOf(example, draft).words > 15);
  const kindOf = ({ element: { name, className, parent } }: Draft): string =>
    [name, className, parent?.name, parent?.className].join();
  const wanted = prose.filter((draft) => isWanted(example, draft));
  const kinds = new Set(wanted.map(kindOf));
  return wanted.length < 0.7 * prose.filter((draft) => kinds.has(kindOf(draft))).length;
}

/** What one word is worth in its page's F1, which is what makes short pages count as much as long. */
export function wordWeight(example: Example): number {
  let [wanted, otherProse] = [0, 0];
  for (const draft of example.document.drafts) {
    const { words, share } = labelOf(example, draft);
    wanted += words * share;
    if (words > 15) otherProse += words * (1 - share);
  }
  const reach = wanted + 0.5 * otherProse + 150;
  const trust = Math.min(1, (1.5 * wanted) / reach) * (isCutShort(example) ? 0.15 : 1);
  return ((example.isOriginal ? 1 : ALTERED_WEIGHT) * trust) / reach;
}

function withDrafts(example: Example, drafts: Draft[]): Example {
  return { ...example, document: { ...example.document, drafts } };
}

function isWanted(example: Example, draft: Draft): boolean {
  return labelOf(example, draft).share > 0.5;
}

/** Only the main content, as in a manual or an API's rendering. */
function withoutChrome(example: Example): Example {
  return withDrafts(
    example,
    example.document.drafts.filter((draft) => isWanted(example, draft)),
  );
}

/** A few blocks of content, and a few of each stretch of boilerplate. */
function shortened(example: Example, contentBlocks: number): Example {
  const { drafts } = example.document;
  const wanted = drafts.filter(
    (draft) => isWanted(example, draft) && labelOf(example, draft).words > 3,
  );
  const start = drafts.indexOf(wanted[0] as Draft);
  const end = drafts.indexOf(wanted.slice(0, contentBlocks).at(-1) as Draft) + 1;
  const rest = drafts.slice(end).filter((draft) => !isWanted(example, draft));
  return withDrafts(example, [
    ...drafts.slice(0, Math.min(start, 6)),
    ...drafts.slice(start, end),
    ...rest.slice(-6),
  ]);
}

/** Each page, followed by one altered copy of it. */
export function* examplesOf(pages: LabelledPage[]): Generator<Example> {
  for (const page of pages) {
    const html = bytesOf(page).toString();
    const original = labelled(page, html);
    yield original;
    if (!page.text) continue;
    const picks = (what: string, outOf: number): number => hashOf(what + page.file) % outOf;
    const isPlain = picks("markup", 2) === 0;
    let copy = isPlain ? labelled(page, asPlainHtml(html)) : original;
    const cut = picks("cut", 8);
    if (cut === 0) copy = withoutChrome(copy);
    else if (cut === 1) copy = shortened(copy, 3 + picks("length", 12));
    const isForeign = copy === original || picks("language", 3) === 0;
    const document = isForeign ? inUnknownLanguage(copy.document) : copy.document;
    yield { ...copy, document, isOriginal: false };
  }
}
