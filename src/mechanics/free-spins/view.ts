import type { EventOf, Position, View } from '../../mechanic/client.ts';

export interface FreeSpinsView {
  /** The spin being played, from 1; 0 before the first. */
  number: number;
  spins: number;
}

/** What scatters that leave have won in this spin. The last of them were at `cells`, after `chain` tumbles. */
export interface SpinsWonView {
  spins: number;
  cells: Position[];
  chain: number;
}

declare module '../../mechanic/client.ts' {
  interface View {
    freeSpins?: FreeSpinsView | undefined;
    spinsWon?: SpinsWonView | undefined;
  }
}

const FEATURE = 'freeSpins';

export function foldSpinsWon({ chain }: View, { spins, cells }: EventOf<'spinsWon'>): Partial<View> {
  return { spinsWon: { spins, cells, chain }, isLastSpin: false };
}

export function withoutSpinsWon({ spinsWon }: View): Partial<View> {
  return spinsWon ? { spinsWon: undefined } : {};
}

function changed({ freeSpins }: View, type: string, change: Partial<FreeSpinsView>): Partial<View> {
  if (!freeSpins) throw new Error(`The round has a "${type}" event outside free spins.`);
  const { number, spins } = { ...freeSpins, ...change };
  return { freeSpins: { number, spins }, isLastSpin: number >= spins };
}

export function foldStart(
  view: View,
  { spins, runningMultiplier }: EventOf<'freeSpinsStart'>,
): Partial<View> {
  return {
    ...withoutSpinsWon(view),
    wins: [],
    spinWin: 0,
    features: [...view.features, FEATURE],
    reels: 'free',
    multiplier: runningMultiplier ? 0 : null,
    freeSpins: { number: 0, spins },
  };
}

export function foldSpin(view: View, { type, number }: EventOf<'freeSpin'>): Partial<View> {
  return changed(view, type, { number });
}

export function foldRetrigger(view: View, { type, spins }: EventOf<'retrigger'>): Partial<View> {
  return { ...withoutSpinsWon(view), ...changed(view, type, { spins }) };
}

export function foldEnd(view: View): Partial<View> {
  const features = view.features.filter((name) => name !== FEATURE);
  return {
    ...withoutSpinsWon(view),
    wins: [],
    spinWin: 0,
    features,
    isLastSpin: false,
    reels: 'base',
    multiplier: null,
    freeSpins: undefined,
  };
}
