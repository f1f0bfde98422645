const ENGLISH = /\b(?:the|of|and|to|is|was|for|with|that|by|from|are|on|this|it|be)\b/gi;
const FOREIGN =
  /\b(?:der|die|das|und|ist|el|la|los|de|que|les|le|et|il|di|che|het|een|och|ve|bir|si|cu|yang|dan|nie|się)\b/gi;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** Whether models that know only English can judge these passages for this query. */
export function isEnglish(query: string, passages: string[]): boolean {
  const text = passages.join(" ");
  const mostlyAscii = (each: string, share: number): boolean =>
    count(each, /(?![a-z])\p{L}/giu) <= share * count(each, /\p{L}/gu);
  return (
    mostlyAscii(query, 0.1) &&
    mostlyAscii(text, 0.05) &&
    count(text, ENGLISH) >= count(text, FOREIGN)
  );
}
