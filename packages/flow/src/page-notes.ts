import type { Page } from "@webfetch/core";

/** The pages' own notes, each once. If they are a reply's sources, a note names those it is about. */
export function pageNotes(pages: Page[], areSources: boolean): string[] {
  return [...new Set(pages.flatMap(({ notes = [] }) => notes))].map((note) => {
    const numbers = pages.flatMap(({ notes }, at) => (notes?.includes(note) ? at + 1 : []));
    if (!areSources || numbers.length === pages.length) return note;
    return `${numbers.length > 1 ? "Sources" : "Source"} ${numbers.join(", ")}: ${note}`;
  });
}
