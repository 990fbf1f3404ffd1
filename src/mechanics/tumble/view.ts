import { type EventOf, includes, type View } from '../../mechanic/client.ts';

/** The winners are gone, the rest have fallen, and the new cells stand on top. */
export function foldTumble({ cells, chain }: View, { removed, added }: EventOf<'tumble'>): Partial<View> {
  const tumbled = cells.map((column, col) => {
    const survivors = column.filter((_, row) => !includes(removed, { col, row }));
    const refilled = [...(added[col] ?? []), ...survivors];
    if (refilled.length !== column.length) throw new Error(`A tumble does not refill reel ${col + 1}.`);
    return refilled;
  });
  return { cells: tumbled, wins: [], chain: chain + 1 };
}
