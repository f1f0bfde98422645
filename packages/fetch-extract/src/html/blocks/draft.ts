import type { Block, Code } from "@webfetch/core";
import type { Element } from "../tree/element.js";
import type { InlineCounts } from "./inline-writer.js";

/** A stretch of elements in document order. */
export interface Scope {
  index: number;
  end: number;
}

/** A block that still knows where in the page it came from. */
export interface Draft {
  block: Block;
  /** The innermost element that holds all of it. */
  element: Element;
  counts: InlineCounts;
  isInDialog: boolean;
  /** For a heading or a term, the part of the page that it can speak for. */
  scope: Scope;
  /** For a table, the listings that were taken out of its cells. */
  listings?: Code[];
}
