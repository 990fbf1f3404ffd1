import type { EventOf, Position, PublicConfig, View } from '../../mechanic/client.ts';
import { includes } from '../../mechanic/client.ts';
import { FEATURE } from './settings.ts';

/** A factor of 0 is a mark with no multiplier. */
export interface CellSpot extends Position {
  factor: number;
}

export interface SpotsView {
  /** What the next win is paid with, and what the last was. */
  held: CellSpot[];
  paid: CellSpot[];
  /** Those on screen. Where winners burst, their spots rise only then. */
  shown: CellSpot[];
}

declare module '../../mechanic/client.ts' {
  interface View {
    spots?: SpotsView | undefined;
  }
}

export function raisedBy({ wins }: EventOf<'wins'>): CellSpot[] {
  return wins
    .flatMap(({ spots = [] }) => spots)
    .filter((spot, index, all) => !includes(all.slice(0, index), spot));
}

export function foldWins(view: View, event: EventOf<'wins'>, config: PublicConfig): Partial<View> {
  const risen = raisedBy(event);
  const paid = view.spots?.held ?? [];
  const held = [...paid.filter((spot) => !includes(risen, spot)), ...risen];
  return { spots: { held, paid, shown: config.features.tumble ? paid : held } };
}

export function showHeld({ spots }: View): Partial<View> {
  return { spots: spots && { ...spots, shown: spots.held } };
}

export function withoutSpots(): Partial<View> {
  return { spots: undefined };
}

export function foldBoard(
  view: View,
  _: EventOf<'board'>,
  { features, foreign }: PublicConfig,
): Partial<View> {
  const isKept = features.spots?.keep ?? foreign !== undefined;
  return isKept && view.features.includes(FEATURE) ? showHeld(view) : withoutSpots();
}
