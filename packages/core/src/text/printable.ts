/** Control codes but tab and line feed; marks that reorder text on screen; invisible tag letters. */
const CONTROL_CODES = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069\ufeff\u{e0000}-\u{e007f}]/gu;

/** Text from outside, made unable to steer a terminal. */
export function printable(text: string): string {
  return text.toWellFormed().replace(CONTROL_CODES, "");
}

export function oneLine(text: string): string {
  return printable(text.replace(/\s+/g, " ")).trim();
}
