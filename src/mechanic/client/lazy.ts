/** A value, or a function that imports a module with that value as its default export. */
export type Lazy<Value> = Value | (() => Promise<{ default: Value }>);

export function isLoader<Value>(lazy: Lazy<Value>): lazy is () => Promise<{ default: Value }> {
  return typeof lazy === 'function';
}

export async function loaded<Value>(lazy: Lazy<Value>): Promise<Value> {
  return isLoader(lazy) ? (await lazy()).default : lazy;
}
