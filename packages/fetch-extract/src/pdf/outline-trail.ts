import type { Bookmark } from "@webfetch/core";
import { HeadingTrail } from "../document/heading-trail.js";
import { outlineKey } from "./headings.js";

/** Added to a bookmark's level, this outranks any heading that is set on a page. */
const INHERITED = -1e6;

/** The open headings of a PDF, for which its bookmarks stand in if earlier pages were not read. */
export class OutlineTrail extends HeadingTrail {
  readonly #bookmarks: readonly Bookmark[];

  /** It starts at the top of a page, or else with the headings that an earlier reading left open. */
  constructor(bookmarks: readonly Bookmark[], start: number | HeadingTrail["open"]) {
    super();
    this.#bookmarks = bookmarks;
    const open: HeadingTrail["open"] =
      typeof start === "number"
        ? bookmarks
            .filter(({ pageNumber }) => pageNumber < start)
            .map(({ level, text }) => [INHERITED + level, text])
        : start;
    for (const [rank, text] of open) this.enter(rank, text);
  }

  /** Opens a heading that is set on a page, and returns the path above it. */
  enterOn(pageNumber: number, rank: number, text: string): readonly string[] {
    const key = outlineKey(text);
    const mark = this.#bookmarks.find(
      (each) => each.pageNumber === pageNumber && key.endsWith(outlineKey(each.text)),
    );
    if (mark && this.open.some(([open]) => open >= INHERITED + mark.level && open < INHERITED / 2))
      this.leave(INHERITED + mark.level);
    return this.enter(rank, text);
  }
}
