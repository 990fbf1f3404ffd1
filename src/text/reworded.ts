/** The same phrases, each passed through `reword`. */
export function reworded<Value>(value: Value, reword: (phrase: string) => string): Value;
export function reworded(value: unknown, reword: (phrase: string) => string): unknown {
  const inner = (each: unknown): unknown => reworded(each, reword);
  if (typeof value === 'string') return reword(value);
  if (typeof value === 'function') return (...args: unknown[]) => inner(value(...args));
  if (Array.isArray(value)) return value.map(inner);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, inner(each)]));
}
