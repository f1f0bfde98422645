/** The sum of the amounts under each key, largest first. */
export function totalsBy<T, K>(
  amounts: Iterable<readonly [T, number]>,
  keyOf: (item: T) => K,
): Map<K, number> {
  const totals = new Map<K, number>();
  for (const [item, amount] of amounts)
    totals.set(keyOf(item), (totals.get(keyOf(item)) ?? 0) + amount);
  return new Map([...totals].sort((a, b) => b[1] - a[1]));
}
