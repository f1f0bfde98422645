/** Follows a document's headings, to tell each block which ones it stands under. */
export class HeadingTrail {
  /** The headings now open, outermost first. Blocks share the array, so it is never changed. */
  path: readonly string[] = [];
  #levels: number[] = [];

  /** The same with their levels, which is all that another trail needs to go on from here. */
  get open(): [level: number, text: string][] {
    return this.#levels.map((level, at) => [level, this.path[at] ?? ""]);
  }

  /** Ends the headings of this level or a higher number. */
  protected leave(level: number): void {
    this.#levels = this.#levels.filter((open) => open < level);
  }

  /** Opens a heading, which ends those of its level or a higher number, and returns the path above it. */
  enter(level: number, text: string): readonly string[] {
    this.leave(level);
    const above = this.path.slice(0, this.#levels.length);
    this.#levels.push(level);
    this.path = [...above, text];
    return above;
  }
}
