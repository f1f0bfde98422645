const CONTROL_CODES = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069\u{e0000}-\u{e007f}]/gu;

/** Text from outside, made unable to steer a terminal. */
export function printable(text: string): string {
  return text.replace(CONTROL_CODES, "").toWellFormed();
}

export function oneLine(text: string): string {
  return printable(text.replace(/\s+/g, " ")).trim();
}
