import type { Cell } from './events.ts';

/** A symbol that gets a value as it arrives on the board, and keeps it as it falls. */
export interface ValuedSymbol {
  symbol: number;
  /** Any whole number: the value itself, or an index into the mechanic's own table. */
  draw(): number;
  /** What events say of a cell that has the value. */
  show(value: number): Omit<Cell, 'symbol'>;
}

/** Why a feature plays. Several causes can come together, and it then plays once for all of them. */
export interface FeatureStart {
  /** The board has triggered it. */
  isTriggered: boolean;
  /** It was bought or queued with no number of spins, and so has its usual start. */
  isAwarded: boolean;
  /** The spins that `queueFeature` has given it. */
  spins: number;
}

/** Plays spins or steps of its own, after the base spin or in place of it. */
export interface Feature {
  /** Asked when the base spin is over, of its last board. */
  isTriggered(): boolean;
  /** Pays with `playSpin` or `bank`. */
  play(isBought: boolean, start: Readonly<FeatureStart>): void;
  /** Of a feature that plays spins: another mechanic gives it so many more, after the spin in hand. */
  addSpins?(spins: number): void;
  /** Of a `spinsFeature`: how many of its spins the spin just played has won, be that a base spin or one of its own. */
  spinsWon?(): number;
}

/** Multipliers that lie in single cells, and work on the wins that those cells are part of. */
export interface CellFactors {
  /** The multiplier in a cell, or 0 if it has none. */
  at(cell: number): number;
  /** What two of them on one win come to. */
  join(one: number, other: number): number;
}

/** What a single win is multiplied by. A side win is one that is not from the symbol's `pays`, such as a scatter's. */
export type WinFactor = (symbol: number, count: number, isSide: boolean) => number;

export type CellListener = (col: number, row: number) => void;

/** The moments of a spin at which any number of mechanics can act, in the order in which they come. */
export interface Phases {
  /** A feature that plays spins has announced itself, and its first spin is next. `round.feature` names it. */
  featureOpened(): void;
  /** No symbol has landed yet. It may change `round.stops` and `round.heights`. */
  stopsDrawn(): void;
  /** The board is laid, and the player has not seen it yet. */
  landed(): void;
  /** The player has seen the board, and its wins are about to be read. It comes once for each board of a spin. */
  boardShown(): void;
  /** `round.boardWin` has just been added to `round.spinWin`, and `round.wins` are not yet an event. */
  winsFound(): void;
  /** The spin's last board has been read. */
  boardSpent(): void;
  /** The time to count scatters. It comes here, once, unless `round.scattersLeave`: then it comes after each board's wins. */
  scattersRead(): void;
  /** The last word on `round.spinWin`, which is then banked. */
  spinOver(): void;
}

/** What a mechanic does in a round. All of it is optional. */
export interface Hooks extends Partial<Phases> {
  /** Of an evaluator: reads the board's wins, and returns their sum. */
  findWins?(): number;
  /** After a win, puts another board in its place and returns true. Only one mechanic of a game can have this. */
  nextBoard?(): boolean;
  /** Asked once a spin has been banked: whether the same reels spin again, at no cost. `round.respin` is then above 0. */
  wantsRespin?(): boolean;
  valuedSymbols?: ValuedSymbol[];
  /** Only one mechanic of a game can have these. The evaluator asks for them, as `round.cellFactors`. */
  cellFactors?: CellFactors;
  /** Asked of each win as it is paid, after the evaluator has chosen how to read it. */
  winFactor?: WinFactor;
  /** Hears of each call of `markWinner`. The cells of a win come just before `winFactor` is asked of it. */
  winnerMarked?: CellListener;
  feature?: Feature;
}

/** The hooks of all a game's mechanics, with one function or none for each phase. */
export type GameHooks = { [Phase in keyof Phases]: Phases[Phase] | null } & {
  findWins(): number;
  nextBoard: (() => boolean) | null;
  respins: { isWanted(): boolean; mechanic: number }[];
  valuedSymbols: ValuedSymbol[];
  cellFactors: (CellFactors & { mechanic: number }) | null;
  winFactors: { of: WinFactor; mechanic: number }[];
  winnerMarked: CellListener[];
  features: (Feature & { mechanic: number })[];
};

type Hook = () => void;

/** `wrap` can put something round each hook of a phase. It is given the index of the hook's mechanic. */
export function joinHooks(
  all: readonly Hooks[],
  wrap: (hook: Hook, mechanic: number) => Hook = (hook) => hook,
): GameHooks {
  // Nested calls and no loop, so that a lone hook is called directly and can be inlined.
  const joined = (phase: keyof Phases): Hook | null =>
    all.reduce<Hook | null>((before, hooks, mechanic) => {
      const own = hooks[phase];
      const hook = own ? wrap(own, mechanic) : null;
      if (!before || !hook) return before ?? hook;
      return () => {
        before();
        hook();
      };
    }, null);
  return {
    featureOpened: joined('featureOpened'),
    stopsDrawn: joined('stopsDrawn'),
    landed: joined('landed'),
    boardShown: joined('boardShown'),
    winsFound: joined('winsFound'),
    boardSpent: joined('boardSpent'),
    scattersRead: joined('scattersRead'),
    spinOver: joined('spinOver'),
    findWins: all.find((hooks) => hooks.findWins)?.findWins ?? (() => 0),
    nextBoard: all.find((hooks) => hooks.nextBoard)?.nextBoard ?? null,
    respins: all.flatMap(({ wantsRespin }, mechanic) =>
      wantsRespin ? { isWanted: wantsRespin, mechanic } : [],
    ),
    valuedSymbols: all.flatMap((hooks) => hooks.valuedSymbols ?? []),
    cellFactors:
      all.flatMap(({ cellFactors }, mechanic) => (cellFactors ? { ...cellFactors, mechanic } : []))[0] ??
      null,
    winFactors: all.flatMap(({ winFactor }, mechanic) => (winFactor ? { of: winFactor, mechanic } : [])),
    winnerMarked: all.flatMap(({ winnerMarked }) => winnerMarked ?? []),
    features: all.flatMap(({ feature }, mechanic) => (feature ? [{ ...feature, mechanic }] : [])),
  };
}
