/** Words are handled as small integers, so that a page's text is read without making strings. */
export function extendHash(hash: number, code: number): number {
  return (Math.imul(hash, 31) + code) & 0x3fffffff;
}

export function hashOfWord(word: string): number {
  let hash = 0;
  for (let at = 0; at < word.length; at++) hash = extendHash(hash, word.charCodeAt(at));
  return hash;
}

const MAX_NAME_LENGTH = 200;

/** The words of a class list or id: `mainNav__item-2` gives main, nav and item. */
export function nameWords(names: string): number[] {
  const words: number[] = [];
  let hash = 0;
  let previous = 0;
  for (let at = 0; at < names.length && at < MAX_NAME_LENGTH; at++) {
    const code = names.charCodeAt(at);
    const isCapital = code >= 65 && code <= 90;
    const isLetter = isCapital || (code >= 97 && code <= 122);
    if (hash !== 0 && (!isLetter || (isCapital && previous >= 97))) {
      words.push(hash);
      hash = 0;
    }
    if (isLetter) hash = extendHash(hash, code | 32);
    previous = code;
  }
  if (hash !== 0) words.push(hash);
  return words;
}
