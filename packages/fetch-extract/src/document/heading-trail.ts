/** Follows a document's headings, to tell each block which ones it stands under. */
export class HeadingTrail {
  /** The headings now open, outermost first. Blocks share the array, so it is never changed. */
  path: readonly string[] = [];
  #levels: number[] = [];

  /** Opens a heading, which ends those of its level or a higher number, and returns the path above it. */
  enter(level: number, text: string): readonly string[] {
    this.#levels = this.#levels.filter((open) => open < level);
    const above = this.path.slice(0, this.#levels.length);
    this.#levels.push(level);
    this.path = [...above, text];
    return above;
  }
}
