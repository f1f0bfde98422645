export const least = (values: readonly number[]): number =>
  values.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY);

export const most = (values: readonly number[]): number =>
  values.reduce((a, b) => Math.max(a, b), Number.NEGATIVE_INFINITY);

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

/** The distinct keys of `items`, the one with the greatest total weight first. */
export function byWeight<T, K>(
  items: readonly T[],
  keyOf: (item: T) => K,
  weightOf: (item: T) => number = () => 1,
): K[] {
  const totals = new Map<K, number>();
  for (const item of items)
    totals.set(keyOf(item), (totals.get(keyOf(item)) ?? 0) + weightOf(item));
  return [...totals].sort((a, b) => b[1] - a[1]).map(([key]) => key);
}

export type Run<T> = [T, ...T[]];

/** Cuts `items` into runs, starting a new one wherever `continues` says no. */
export function runsOf<T>(
  items: readonly T[],
  continues: (previous: T, item: T, run: Run<T>) => boolean,
): Run<T>[] {
  const runs: Run<T>[] = [];
  let run: Run<T> | undefined;
  for (const item of items) {
    if (run && continues(run[run.length - 1] as T, item, run)) run.push(item);
    else {
      run = [item];
      runs.push(run);
    }
  }
  return runs;
}

/** Running totals by key, and the key that leads. */
export class Tally<K> {
  top: K | undefined;
  total = 0;
  readonly #counts = new Map<K, number>();

  of(key: K | undefined): number {
    return this.#counts.get(key as K) ?? 0;
  }

  add(key: K, weight = 1): this {
    this.#counts.set(key, this.of(key) + weight);
    this.total += weight;
    if (this.of(key) > this.of(this.top)) this.top = key;
    return this;
  }
}
