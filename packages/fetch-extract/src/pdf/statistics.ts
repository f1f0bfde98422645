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
  for (const item of items) {
    const run = runs.at(-1);
    if (run && continues(run.at(-1) ?? run[0], item, run)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}
