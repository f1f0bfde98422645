export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? [];
}

export function countsOf(words: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

/** F1 over the two bags of words. Where nothing is expected, only nothing scores. */
export function wordF1(found: string, expected: string): number {
  const [foundWords, expectedWords] = [wordsOf(found), wordsOf(expected)];
  if (expectedWords.length === 0) return Number(foundWords.length === 0);
  const available = countsOf(expectedWords);
  let shared = 0;
  for (const [word, count] of countsOf(foundWords)) {
    shared += Math.min(count, available.get(word) ?? 0);
  }
  return (2 * shared) / (foundWords.length + expectedWords.length);
}
