import { promisify } from "node:util";
import { inflate } from "node:zlib";
import type { Link } from "@webfetch/core";

const HEADER = /^# Sphinx inventory version 2\r?\n(?:#.*\r?\n){3}/;
/** A name, its role, a priority, an address and a title. */
const ENTRY = /^(.{1,300}?) (\S{1,60}:\S{1,60}) -?\d+ (\S{0,1000}) (.{1,300})$/gm;

/** A link for each page, section and object in the `objects.inv` at `url`. Nothing for other bytes. */
export async function readInventory(
  bytes: Buffer,
  url: string,
  maxOutputLength: number,
): Promise<Link[] | undefined> {
  const header = HEADER.exec(bytes.toString("latin1", 0, 1000))?.[0];
  if (!header) return undefined;
  const entries = await promisify(inflate)(bytes.subarray(header.length), { maxOutputLength });
  const folder = new URL(".", url).href;
  return Array.from(
    entries.toString().matchAll(ENTRY),
    ([, name = "", , path = "", title = ""]) => ({
      // To save room, `$` and `-` stand for the name.
      url: folder + (path.endsWith("$") ? path.slice(0, -1) + name : path),
      text: title === "-" ? name : title,
    }),
  );
}
