import type { Block, Code, Table } from "@webfetch/core";
import { shorten } from "../strings.js";

const REFERENCE = /\(code (\d+)\)/g;

/** For each `(code N)` of the table, the first cell of its row and the label of its column. */
function placesOf({ header, rows }: Table): Map<number, string> {
  const places = new Map<number, string>();
  for (const row of rows) {
    const name = row[0]?.replace(REFERENCE, "").trim() ?? "";
    for (const [column, cell] of row.entries()) {
      const place = [shorten(name, 80), header[column]].filter(Boolean).join(", ");
      for (const [, number] of cell.matchAll(REFERENCE)) places.set(Number(number), place);
    }
  }
  return places;
}

/** The listings of a table's cells, to follow it, each under a term that says where it belongs. */
export function listingsAfter(table: Table, listings: readonly Code[]): Block[] {
  const { path, boilerplate, post } = table;
  const shared = { ...(boilerplate && { boilerplate }), ...(post && { post }) };
  const places = placesOf(table);
  return listings.flatMap((listing, at): Block[] => {
    const text = [`Code ${at + 1}`, places.get(at + 1)].filter(Boolean).join(": ");
    return [
      { type: "term", path, text, ...shared },
      { ...listing, path: [...path, text], ...shared },
    ];
  });
}
