import { Layout, type LexiconData, lexiconsOf, OPENING_WORDS } from "../internals.js";
import { type Example, labelOf } from "./examples.js";

const MIN_PAGES = { names: 8, text: 12 };
/** Pages' worth of belief that a word means nothing. */
const PRIOR_PAGES = 6;

interface Tally {
  pages: number;
  /** Summed over pages: the share of main content among the blocks that had the word. */
  share: number;
}

type Uses = Map<number, { weight: number; wanted: number }>;

function use(uses: Uses, words: Iterable<number>, weight: number, wanted: number): void {
  for (const word of words) {
    const sums = uses.get(word) ?? { weight: 0, wanted: 0 };
    uses.set(word, { weight: sums.weight + weight, wanted: sums.wanted + wanted });
  }
}

/** How often each word goes with main content, kept by fold so that any fold can be left out. */
export class LexiconCounts {
  private readonly uses: { fold: number; names: Uses; text: Uses }[] = [];

  add(example: Example): void {
    const { parsed, drafts, clues } = example.document;
    const layout = new Layout(parsed.root, drafts, clues, lexiconsOf({ names: [], text: [] }));
    const [names, text]: [Uses, Uses] = [new Map(), new Map()];
    for (const unit of layout.units) {
      const { share } = labelOf(example, unit.draft);
      use(text, unit.shape.words.slice(0, OPENING_WORDS), 1, share);
      unit.box.kept += unit.size * share;
    }
    for (const box of layout.boxes.toReversed()) {
      if (box.parent) box.parent.kept += box.kept;
      use(names, box.naming.words, box.size, box.kept);
    }
    this.uses.push({ fold: example.page.fold, names, text });
  }

  lexicons(withoutFold?: number): { names: LexiconData; text: LexiconData } {
    return { names: this.lexicon("names", withoutFold), text: this.lexicon("text", withoutFold) };
  }

  private lexicon(kind: "names" | "text", withoutFold?: number): LexiconData {
    const tallies = new Map<number, Tally>();
    const all: Tally = { pages: 0, share: 0 };
    for (const page of this.uses.filter(({ fold }) => fold !== withoutFold)) {
      for (const [word, { weight, wanted }] of page[kind]) {
        const tally = tallies.get(word) ?? { pages: 0, share: 0 };
        tallies.set(word, tally);
        for (const sums of [tally, all]) {
          sums.pages++;
          sums.share += wanted / (weight || 1);
        }
      }
    }
    const usual = all.share / all.pages;
    const logit = (share: number): number => Math.log(share / (1 - share));
    return [...tallies]
      .filter(([, { pages }]) => pages >= MIN_PAGES[kind])
      .sort(([a], [b]) => a - b)
      .flatMap(([word, { pages, share }]) => {
        const smoothed = (share + PRIOR_PAGES * usual) / (pages + PRIOR_PAGES);
        return [word, Number((logit(smoothed) - logit(usual)).toFixed(1))];
      });
  }
}
