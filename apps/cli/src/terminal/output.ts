import { styleText } from "node:util";
import { printable } from "@webfetch/core/text";

type Format = Parameters<typeof styleText>[0];
export type Style = (format: Format, text: string) => string;

export function hasColour(stream: NodeJS.WriteStream): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== "0" : stream.isTTY === true && TERM !== "dumb";
}

/** Colours text for a terminal, and leaves it plain for a pipe or under `NO_COLOR`. */
export function styleFor(stream: NodeJS.WriteStream): Style {
  if (!hasColour(stream)) return (_, text) => text;
  return (format, text) => styleText(format, text, { validateStream: false });
}

export function printNote(note: string): void {
  console.error(`${styleFor(process.stderr)("yellow", "note:")} ${printable(note)}`);
}

export function printJson(value: unknown): void {
  console.log(printable(JSON.stringify(value, null, 2)));
}
