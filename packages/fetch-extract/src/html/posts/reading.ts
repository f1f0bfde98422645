import type { HtmlDocument } from "../document.js";
import { type DescribedPost, describedPosts } from "./json-ld-posts.js";
import { Names } from "./names.js";
import { Prose } from "./prose.js";
import { Signs } from "./signs.js";

/** What is known of a page. The costly parts are read on first use, which most pages never reach. */
export class Reading {
  readonly names = new Names();
  readonly described: DescribedPost[];
  /** The question or topic, if the JSON-LD says that the page is a thread. */
  readonly opening: DescribedPost | undefined;
  #signs: Signs | undefined;
  #prose: Prose | undefined;

  constructor(readonly document: HtmlDocument) {
    this.described = describedPosts(document.entities);
    this.opening = this.described.find(({ isOpening }) => isOpening);
  }

  get signs(): Signs {
    this.#signs ??= new Signs(this.document.parsed, this.names);
    return this.#signs;
  }

  get prose(): Prose {
    this.#prose ??= new Prose(this.document);
    return this.#prose;
  }
}
