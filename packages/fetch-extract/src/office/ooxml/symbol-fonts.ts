/** The Symbol font draws these in place of the ASCII letters, in order. */
const GREEK = "ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ";
const SYMBOL_SIGNS: Record<number, string> = {
  163: "≤",
  165: "∞",
  172: "←",
  174: "→",
  176: "°",
  177: "±",
  179: "≥",
  180: "×",
  183: "•",
  184: "÷",
  185: "≠",
  187: "≈",
  210: "®",
  211: "©",
  212: "™",
  214: "√",
};
const WINGDINGS: Record<number, string> = {
  111: "☐",
  167: "▪",
  168: "☐",
  224: "→",
  232: "→",
  251: "✗",
  252: "✓",
  253: "☒",
  254: "☑",
};

/** The character that a symbol font draws for a code, or the sign for an unknown one. */
export function symbolText(font = "", code: number): string {
  const byte = code & 0xff;
  if (code > 0xff && code >> 8 !== 0xf0) return String.fromCharCode(code);
  if (/^wingdings$/i.test(font)) return WINGDINGS[byte] ?? "\ufffd";
  if (!/^symbol$/i.test(font)) return "\ufffd";
  return byte < 65
    ? String.fromCharCode(byte)
    : (GREEK[byte - 65] ?? SYMBOL_SIGNS[byte] ?? "\ufffd");
}
