import { countsOf, wordsOf } from "../word-f1.js";

interface Run {
  start: number;
  goldStart: number;
  length: number;
}

/** Matches a page's words one to one with the expected text's, longest shared runs first. */
class Alignment {
  readonly matched: boolean[];
  readonly claimed: boolean[];

  constructor(
    private readonly words: string[],
    private readonly gold: string[],
  ) {
    this.matched = words.map(() => false);
    this.claimed = gold.map(() => false);
  }

  claim({ start, goldStart, length }: Run): void {
    for (let offset = 0; offset < length; offset++) {
      if (this.claimed[goldStart + offset] || this.matched[start + offset]) continue;
      this.claimed[goldStart + offset] = this.matched[start + offset] = true;
    }
  }

  claimRuns(minLength: number): void {
    const gramAt = (words: string[], at: number): string =>
      words.slice(at, at + minLength).join(" ");
    const places = new Map<string, number[]>();
    for (let at = 0; at + minLength <= this.gold.length; at++) {
      if (this.claimed[at]) continue;
      const gram = gramAt(this.gold, at);
      const known = places.get(gram) ?? [];
      if (known.length < 20) places.set(gram, [...known, at]);
    }
    const runs: Run[] = [];
    for (let start = 0; start < this.words.length; start++) {
      if (this.matched[start]) continue;
      const candidates = places.get(gramAt(this.words, start))?.map((at) => this.runAt(start, at));
      const longest = candidates?.reduce((best, run) => (run.length > best.length ? run : best));
      if (!longest || longest.length < minLength) continue;
      runs.push(longest);
      start += longest.length - 1;
    }
    for (const run of runs.sort((a, b) => b.length - a.length)) this.claim(run);
  }

  private runAt(start: number, goldStart: number): Run {
    const agrees = (offset: number): boolean =>
      this.matched[start + offset] === false &&
      this.claimed[goldStart + offset] === false &&
      this.words[start + offset] === this.gold[goldStart + offset];
    let length = 0;
    while (agrees(length)) length++;
    return { start, goldStart, length };
  }
}

export interface BlockLabel {
  words: number;
  /** The share of its words that the expected text accounts for. */
  share: number;
}

/** Labels blocks by the expected text. Of two copies of a passage, only one can earn it. */
export function labelBlocks(texts: string[], expected: string): BlockLabel[] {
  const blocks = texts.map(wordsOf);
  const [words, gold] = [blocks.flat(), wordsOf(expected)];
  const alignment = new Alignment(words, gold);
  for (const minLength of [6, 4, 3]) alignment.claimRuns(minLength);
  // Words left on both sides still count in the score, so their credit is shared out.
  const wanted = countsOf(gold.filter((_, at) => !alignment.claimed[at]));
  const offered = countsOf(words.filter((_, at) => !alignment.matched[at]));
  const creditAt = (word: string, at: number): number =>
    alignment.matched[at] ? 1 : Math.min(1, (wanted.get(word) ?? 0) / (offered.get(word) ?? 1));
  let start = 0;
  return blocks.map((block) => {
    const credit = block.reduce((sum, word, offset) => sum + creditAt(word, start + offset), 0);
    start += block.length;
    return { words: block.length, share: credit / (block.length || 1) };
  });
}
