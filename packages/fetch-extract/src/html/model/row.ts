const CAPACITY = 256;

/** One block's features. The trees know them by position, so any change here needs retraining. */
export class Row {
  readonly values = new Float32Array(CAPACITY);
  length = 0;

  put(value: number): void {
    this.values[this.length++] = value;
  }

  flag(isSet: unknown): void {
    this.values[this.length++] = isSet ? 1 : 0;
  }
}

/** For a feature of something that the block doesn't have. */
export const ABSENT = -1;
