import { NO_SYMBOL, type RoundState } from '../../mechanic/rules.ts';

/** For a wild that has no value. It draws one if it walks into a feature in which it has. */
export const UNDRAWN = -1;

/** The wilds that are carried from one spin to the next, by cell. */
export interface Hold {
  /** `NO_SYMBOL` where none is held. */
  symbols: Uint8Array;
  values: Int32Array;
  /** The cell in which each wild stood on the last spin. */
  origins: Int32Array;
  /** The reels' heights on the last spin. */
  heights: Int32Array;
  /** Set if it is known to have no wild, as on most spins, which then need not look. */
  isEmpty: boolean;
  /** Whether a wild of the last spin gave a respin. */
  givesRespin: boolean;
}

/** Respins of the base game wait while a feature plays, so each has a hold of its own. */
interface Holds {
  base: Hold;
  feature: Hold;
}

// The rules are started again for a feature that changes the symbols, and a wild may walk from one into the other.
const holds = new WeakMap<RoundState, Holds>();

export function holdsOf(round: RoundState): Holds {
  const { length } = round.board;
  const newHold = (): Hold => ({
    symbols: new Uint8Array(length).fill(NO_SYMBOL),
    values: new Int32Array(length),
    origins: new Int32Array(length),
    heights: new Int32Array(round.reels),
    isEmpty: true,
    givesRespin: false,
  });
  const found = holds.get(round) ?? { base: newHold(), feature: newHold() };
  holds.set(round, found);
  return found;
}

export function has(mask: number, symbol: number | undefined): boolean {
  return ((mask >> (symbol ?? NO_SYMBOL)) & 1) === 1;
}

/** Lets go of every wild but those in the mask. */
export function keepOnly(hold: Hold, mask: number): void {
  const { symbols } = hold;
  hold.isEmpty = true;
  for (let cell = 0; cell < symbols.length; cell++) {
    if (has(mask, symbols[cell])) hold.isEmpty = false;
    else symbols[cell] = NO_SYMBOL;
  }
}

/**
 * Moves each walker one reel left, in its row, or to the lowest row of a reel that is too short for that.
 * It leaves from the first reel, and where another wild is held in its way.
 */
export function walk({ symbols, values, origins, heights }: Hold, walkers: number, rows: number): void {
  for (let cell = 0; cell < symbols.length; cell++) {
    const symbol = symbols[cell] ?? NO_SYMBOL;
    origins[cell] = cell;
    if (!has(walkers, symbol)) continue;
    symbols[cell] = NO_SYMBOL;
    const col = Math.floor(cell / rows) - 1;
    if (col < 0) continue;
    const to = col * rows + Math.min(cell % rows, (heights[col] ?? rows) - 1);
    if (symbols[to] !== NO_SYMBOL) continue;
    symbols[to] = symbol;
    values[to] = values[cell] ?? 0;
    origins[to] = cell;
  }
}
