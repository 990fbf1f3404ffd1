import type { EventOf, View } from '../../mechanic/client.ts';

export function foldCharge({ features }: View, { multiplier }: EventOf<'charge'>): Partial<View> {
  if (features.length === 0) throw new Error('The round has a "charge" event outside a feature.');
  return { multiplier };
}

export function foldMultiply(_: View, { spinWin, total }: EventOf<'multiply'>): Partial<View> {
  return { spinWin, total };
}
