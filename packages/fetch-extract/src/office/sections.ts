import type { Block } from "@webfetch/core";
import { heading, paragraph, underLevel } from "../document/join-parts.js";
import { oneLine } from "../html/strings.js";

const LEVEL = 2;

/** What its author hid is kept, as a folded tab is, and says so with every passage. */
function section(name: string, isHidden: boolean, body: Block[], anchor?: string): Block[] {
  const top = {
    ...heading(LEVEL, oneLine(isHidden ? `${name} (hidden)` : name)),
    ...(anchor && { anchors: [anchor] }),
  };
  return [top, ...underLevel(LEVEL, body)];
}

export function sheetSection(name: string | undefined, isHidden: boolean, body: Block[]): Block[] {
  return body.length === 0 ? [] : section(name || "Sheet", isHidden, body);
}

export interface Slide {
  number: number;
  title: string;
  isHidden: boolean;
  body: Block[];
  notes: Block[];
}

export function slideSection({ number, title, isHidden, body, notes }: Slide): Block[] {
  const name = title ? `Slide ${number}: ${title}` : `Slide ${number}`;
  const spoken =
    notes.length > 0 ? [heading(LEVEL + 1, `Speaker notes (Slide ${number})`), ...notes] : [];
  return section(name, isHidden, [...body, ...spoken], `slide=${number}`);
}

/** A note on a sheet's cell, with the cell's text, since the table shows no addresses. */
export function cellNote(cellText: string, note: string): Block {
  return paragraph(
    `Note on ${cellText ? `"${cellText.slice(0, 80).toWellFormed()}"` : "an empty cell"}: ${oneLine(note)}`,
  );
}
