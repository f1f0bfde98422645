const SLOTS = 2 ** 17;
const LONGEST_WORD = 24;
const ENDINGS = ["s", "es", "ed", "ing"];

const isUpper = (code: number): boolean => code >= 65 && code <= 90;
const isLower = (code: number): boolean => code >= 97 && code <= 122;
/** FNV-1a, on the letter in lower case. */
const extend = (hash: number, code: number): number => Math.imul(hash ^ (code | 32), 16777619);

/** Where the word that starts at a letter ends. `TaskGroup` and `HTTPServer` are two words each. */
function endOfWord(text: string, start: number): number {
  let end = start + 1;
  if (isLower(text.charCodeAt(end))) while (isLower(text.charCodeAt(end))) end++;
  else if (isUpper(text.charCodeAt(start)))
    while (isUpper(text.charCodeAt(end)) && !isLower(text.charCodeAt(end + 1))) end++;
  return end;
}

/**
 * Gives the known words of a text by their places in `words`, each once. Words are looked up by
 * their hashes: cutting them out as strings took a tenth of a ranking's time.
 */
export function createVocabulary(words: string[]): (text: string) => number[] {
  const hashes = new Int32Array(SLOTS);
  const numbers = new Int32Array(SLOTS).fill(-1);
  const slotOf = (hash: number): number => {
    let slot = (hash ^ (hash >>> 15)) & (SLOTS - 1);
    while (numbers[slot] !== -1 && hashes[slot] !== hash) slot = (slot + 1) & (SLOTS - 1);
    return slot;
  };
  const hashOf = (text: string, start: number, end: number): number => {
    let hash = 0x811c9dc5 | 0;
    for (let at = start; at < end; at++) hash = extend(hash, text.charCodeAt(at));
    return hash;
  };
  words.forEach((word, number) => {
    const hash = hashOf(word, 0, word.length);
    const slot = slotOf(hash);
    hashes[slot] = hash;
    numbers[slot] = number;
  });

  function numberOf(text: string, start: number, end: number): number {
    const whole = numbers[slotOf(hashOf(text, start, end))] as number;
    const ending =
      whole < 0 && end - start > 4 && ENDINGS.findLast((each) => text.endsWith(each, end));
    return ending ? (numbers[slotOf(hashOf(text, start, end - ending.length))] as number) : whole;
  }

  return (text) => {
    const found: number[] = [];
    for (let at = 0; at < text.length; ) {
      if (!isLower(text.charCodeAt(at) | 32)) {
        at++;
        continue;
      }
      const end = endOfWord(text, at);
      const number = end - at > LONGEST_WORD ? -1 : numberOf(text, at, end);
      if (number >= 0 && !found.includes(number)) found.push(number);
      at = end;
    }
    return found;
  };
}
