const UNKNOWN = 0;
const START = 1;

/**
 * Finds a name in the text where it stands, in any case. Slicing out each tag and attribute name to
 * look it up in a `Map` would take longer than scanning the page.
 */
export class NameTable<Value> {
  /** For each ASCII code, its column in a row of `next`; 0 for one that no name has. */
  private readonly columns = new Uint8Array(128);
  private readonly width: number;
  /** A trie, with a row for each prefix of a name. */
  private readonly next: Uint16Array;
  private readonly values: (Value | undefined)[] = [undefined, undefined];

  /** The names are in lower-case ASCII. */
  constructor(entries: readonly (readonly [string, Value])[]) {
    const letters = entries.map(([name]) => name).join("");
    const alphabet = [...new Set(letters)];
    for (const [at, letter] of alphabet.entries()) {
      this.columns[letter.charCodeAt(0)] = at + 1;
      this.columns[letter.toUpperCase().charCodeAt(0)] = at + 1;
    }
    this.width = alphabet.length + 1;
    this.next = new Uint16Array((letters.length + 2) * this.width);
    for (const [name, value] of entries) {
      let row = START;
      for (let at = 0; at < name.length; at++) {
        const cell = this.cellOf(row, name.charCodeAt(at));
        this.next[cell] ||= this.values.push(undefined) - 1;
        row = this.next[cell] as number;
      }
      this.values[row] = value;
    }
  }

  get(text: string, start: number, end: number): Value | undefined {
    let row = START;
    for (let at = start; at < end && row !== UNKNOWN; at++) {
      row = this.next[this.cellOf(row, text.charCodeAt(at))] as number;
    }
    return this.values[row];
  }

  private cellOf(row: number, code: number): number {
    return row * this.width + (code < 128 ? (this.columns[code] as number) : 0);
  }
}
