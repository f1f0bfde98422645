const CARDINALS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const ORDINALS =
  "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split(" ");

export const NUMBER_WORDS = new Map(
  [CARDINALS, ORDINALS].flatMap((names) =>
    names.map((name, at) => [name, String(at + 1)] as const),
  ),
);

/** The number that a folded word stands for: `v3.12`, `87v`, `1,200`, `9th`, `ninth`. */
export function numberIn(word: string): string | undefined {
  return NUMBER_WORDS.get(word) ?? /^v?(\d[\d.,]*)[a-z]{0,3}$/.exec(word)?.[1]?.replaceAll(",", "");
}
