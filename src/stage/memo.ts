export type Memo<Key, Value> = ((key: Key) => Value) & { forget(): void };

/**
 * Remembers what `make` gives for each key, and starts afresh when it has `most`. What a frame looks up hundreds of
 * times must not build a string or object.
 */
export function memo<Key, Value>(
  make: (key: Key) => Value,
  most = Number.POSITIVE_INFINITY,
): Memo<Key, Value> {
  const known = new Map<Key, Value>();
  const recall = (key: Key): Value => {
    const value = known.get(key);
    if (value !== undefined || known.has(key)) return value as Value;
    if (known.size >= most) known.clear();
    known.set(key, make(key));
    return known.get(key) as Value;
  };
  return Object.assign(recall, { forget: () => known.clear() });
}

/** The same for a key that is an object, for as long as that lives. */
export function memoWhile<Key extends object, Value, Rest extends unknown[]>(
  make: (key: Key, ...rest: Rest) => Value,
): (key: Key, ...rest: Rest) => Value {
  const known = new WeakMap<Key, Value>();
  return (key, ...rest) => {
    const value = known.get(key);
    if (value !== undefined) return value;
    known.set(key, make(key, ...rest));
    return known.get(key) as Value;
  };
}
