const ROMAN = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});
const MAX_SPELLED = 780;

export const MAX_LIST_DEPTH = 9;

function roman(number: number): string {
  let [text, left] = ["", number];
  for (const [letters, value] of ROMAN) for (; left >= value; left -= value) text += letters;
  return text;
}

/** A list's number in the style of `sample`, which is its first: `a`, `A`, `i`, `I`, `01` or `1`. */
export function spellNumber(number: number, sample = "1"): string {
  if (!/^[ai]$/i.test(sample) || number < 1 || number > MAX_SPELLED)
    return String(number).padStart(sample === "01" ? 2 : 1, "0");
  const letter = String.fromCharCode(97 + ((number - 1) % 26));
  const text = /i/i.test(sample) ? roman(number) : letter.repeat(Math.ceil(number / 26));
  return sample === sample.toUpperCase() ? text.toUpperCase() : text;
}

/** Counts an item at `depth`, which starts the deeper levels anew. */
export function countItem(counts: (number | undefined)[], depth: number, start = 1): number {
  const number = (counts[depth] ?? start - 1) + 1;
  counts.length = depth;
  counts[depth] = number;
  return number;
}
