import { posix } from "node:path";
import { unescape as decodePercents } from "node:querystring";
import { WebfetchError } from "@webfetch/core";
import { type Entry, fromBufferPromise, type ZipFile } from "yauzl";
import { decodeText } from "../document/decode-text.js";
import { parseXml, type Take, type XmlElement } from "../xml/parse-xml.js";
import { damaged, locked } from "./errors.js";
import { type Spend, sizeBudget } from "./size-budget.js";

/** Pictures, fonts and the like are never unpacked, so they count for nothing. */
const TEXT_PART = /\.(xml|rels|x?html?|opf|ncx)$/;
/** What an entry costs beyond its content, so that a million empty ones are not free. */
const ENTRY_BYTES = 1024;
/** An element takes several times this in memory, and about this in a real file. */
const ELEMENT_BYTES = 32;

/** The parts of a ZIP file, by name in any letter case. */
export interface Archive {
  names: string[];
  has(name: string): boolean;
  /** Throws if there is no such part. */
  text(name: string): Promise<string>;
  xml(name: string, take?: Take): Promise<XmlElement>;
  /** The same, but nothing for a missing part. */
  optionalXml(name: string | undefined, take?: Take): Promise<XmlElement | undefined>;
  /** For what the parts expand to: repeated cells, shared strings, runs of spaces. */
  spend: Spend;
}

/** The name of the part that a link in the part `from` leads to. */
export function resolvePart(from: string, href: string): string {
  const path = decodePercents(href.replace(/#.*/s, "")).replaceAll("\\", "/");
  return posix.resolve("/", posix.dirname(from), path).slice(1);
}

async function unpack(zip: ZipFile, entry: Entry): Promise<Buffer> {
  if (entry.isEncrypted()) throw locked("a password");
  try {
    return Buffer.concat(await (await zip.openReadStreamPromise(entry)).toArray());
  } catch (cause) {
    // yauzl stops at the first chunk past the declared size.
    if (!/^too many bytes/.test(Object(cause).message))
      throw damaged("a part of it can't be unpacked", cause);
    throw new WebfetchError("too_large", "The document unpacks to more than it declares.", {
      hint: "It is damaged, or made to fill memory. Try another source.",
    });
  }
}

async function listEntries(bytes: Buffer, limit: number): Promise<[ZipFile, Map<string, Entry>]> {
  const declare = sizeBudget(limit);
  const entries = new Map<string, Entry>();
  try {
    // Names are never used as paths, so those that yauzl would refuse do no harm.
    const zip = await fromBufferPromise(bytes, { decodeStrings: false });
    declare(zip.entryCount * ENTRY_BYTES);
    for await (const entry of zip.eachEntry()) {
      const name = entry.fileNameRaw.toString().replaceAll("\\", "/").toLowerCase();
      if (TEXT_PART.test(name)) declare(entry.uncompressedSize);
      entries.set(name.replace(/^\.?\//, ""), entry);
    }
    return [zip, entries];
  } catch (cause) {
    throw cause instanceof WebfetchError
      ? cause
      : damaged("its ZIP archive is broken or cut short", cause);
  }
}

/** Refuses by the declared sizes before anything is unpacked, and holds each part to its own. */
export async function openArchive(bytes: Buffer, limit: number): Promise<Archive> {
  const [zip, entries] = await listEntries(bytes, limit);
  // A part may have any name, and be asked for many times.
  const count = sizeBudget(limit);
  const has = (name: string): boolean => entries.has(name.toLowerCase());

  async function text(name: string): Promise<string> {
    const entry = entries.get(name.toLowerCase());
    if (!entry) throw damaged("a part that it names is missing");
    count(entry.uncompressedSize + ENTRY_BYTES);
    return decodeText(await unpack(zip, entry), "application/xml");
  }

  async function xml(name: string, take?: Take): Promise<XmlElement> {
    const hold = sizeBudget(limit);
    return parseXml(await text(name), { take, hold: (change) => hold(change * ELEMENT_BYTES) });
  }

  return {
    names: [...entries.keys()],
    has,
    text,
    xml,
    optionalXml: async (name, take) => (name && has(name) ? xml(name, take) : undefined),
    spend: sizeBudget(limit),
  };
}
