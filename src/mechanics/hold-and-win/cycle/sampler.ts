/** A source of uniform numbers from 0 up to, but never reaching, 1. */
export type Next = () => number;

export interface Weighted<Item> {
  readonly item: Item;
  readonly weight: number;
}

export interface Sampler<Item> {
  /** Those that can be drawn. */
  readonly entries: readonly Weighted<Item>[];
  readonly total: number;
  pick(next: Next): Item;
}

export function sampler<Item>(given: readonly Weighted<Item>[]): Sampler<Item> {
  const bad = given.find(({ weight }) => !(Number.isFinite(weight) && weight >= 0));
  if (bad) throw new RangeError(`sampler: a weight is a number from 0 up, not ${bad.weight}.`);
  const entries = given.filter(({ weight }) => weight > 0);
  const last = entries.at(-1);
  if (!last) throw new RangeError('sampler: at least one item needs a weight above 0.');
  const total = entries.reduce((sum, { weight }) => sum + weight, 0);
  return {
    entries,
    total,
    pick(next) {
      let ticket = next() * total;
      for (const { item, weight } of entries) {
        ticket -= weight;
        if (ticket < 0) return item;
      }
      return last.item;
    },
  };
}

export function checkCount(caller: string, count: number): number {
  if (Number.isInteger(count) && count >= 0) return count;
  throw new RangeError(`${caller}: a count is a whole number from 0 up, not ${count}.`);
}

/** Whole numbers by weight: `{ count: weight }`. */
export function countSet(weights: Readonly<Record<number, number>>): Sampler<number> {
  return sampler(
    Object.entries(weights).map(([count, weight]) => ({
      item: checkCount('countSet', Number(count)),
      weight,
    })),
  );
}

/** Up to `count` of the items, each choice equally likely. */
export function pickSome<Item>(items: readonly Item[], count: number, next: Next): Item[] {
  const rest = [...items];
  const picked: Item[] = [];
  while (picked.length < count && rest.length > 0) {
    for (const item of rest.splice(Math.floor(next() * rest.length), 1)) picked.push(item);
  }
  return picked;
}
