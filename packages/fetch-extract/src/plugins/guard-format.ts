import type { Format, FormatInput, Page } from "@webfetch/core";
import type { FormatRow, ReadContext } from "../formats/format-row.js";
import { askPlugin, checkPlugins, thrownBy } from "./plugin-errors.js";

const isListOf = (list: unknown, pattern: RegExp): boolean =>
  Array.isArray(list) && list.every((each) => typeof each === "string" && pattern.test(each));

function faultOf(format: Format): string | undefined {
  const { mediaTypes = [], extensions = [], maxBytes = 1, sniff, read, moduleUrl } = format;
  if (typeof read !== "function") return "has no read()";
  if (sniff !== undefined && typeof sniff !== "function") return "needs sniff to be a function";
  if (!isListOf(mediaTypes, /^[a-z\d.+-]+\/[a-z\d_.+-]+$/))
    return 'needs mediaTypes to be a list in lower case, as in ["text/csv"]';
  if (!isListOf(extensions, /^[a-z\d_+-]+$/))
    return 'needs extensions to be a list in lower case and without dots, as in ["csv"]';
  if (!sniff && mediaTypes.length + extensions.length === 0)
    return "needs mediaTypes, extensions or sniff() to be known by";
  if (!(typeof maxBytes === "number" && maxBytes > 0)) return "needs maxBytes to be above 0";
  if (moduleUrl !== undefined && !(typeof moduleUrl === "string" && URL.canParse(moduleUrl)))
    return "needs moduleUrl to be a URL as a string, such as import.meta.url";
  return undefined;
}

/** Runs a plugin's `read`, on whichever thread this is, and checks the page. */
export async function readWithPlugin(
  name: string,
  load: () => Promise<Format>,
  document: FormatInput,
  { signal }: ReadContext,
): Promise<Page> {
  const who = `The format ${name}`;
  try {
    const page = await (await load()).read(document, { signal });
    return (await import("./check-page.js")).checkPage(who, page, document.url);
  } catch (thrown) {
    throw thrownBy(who, thrown);
  }
}

function guardFormat(format: Format, timeoutMs: number): FormatRow {
  const { name, mediaTypes, extensions, maxBytes, moduleUrl } = format;
  const sniff = (start: FormatInput): boolean =>
    askPlugin(`The format ${name}`, "sniff", () => format.sniff?.(start));
  return {
    name,
    mediaTypes,
    extensions,
    maxBytes,
    moduleUrl,
    timeoutMs,
    sniff: format.sniff && sniff,
    read: (document, context) => readWithPlugin(name, async () => format, document, context),
    // A function can't be sent to a worker; the address of its module can.
    isQuick: () => moduleUrl === undefined,
  };
}

/** An outside author's formats as rows of the table, whose every failure is a named error. */
export function guardFormats(formats: readonly Format[], timeoutMs: number): FormatRow[] {
  checkPlugins("formats", formats, faultOf);
  return formats.map((format) => guardFormat(format, timeoutMs));
}
