/** Remembers `compute` for each key, for the length of one ranking. */
export function memo<K, V extends object | number | undefined>(
  compute: (key: K) => V,
): (key: K) => V {
  // `null` stands for a result of `undefined`, so that one lookup tells it from none.
  const known = new Map<K, V | null>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      value = compute(key) ?? null;
      known.set(key, value);
    }
    return (value ?? undefined) as V;
  };
}
