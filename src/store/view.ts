import type { Cell, RoundEvent, Win } from '../engine/events.ts';
import { type Board, heightChances, heightsOf } from '../engine/heights.ts';
import { unitIn } from '../engine/money.ts';
import type { PublicConfig } from '../engine/public-config.ts';
import { eventClient, followersOf } from '../mechanic/client/registry.ts';
import { NO_READINGS, type Readings, type RoundTerms, readingsOf } from './readings.ts';

/** All that is on screen between two events. A mechanic adds its own part under its name. */
export interface View {
  /** How many amounts make one bet. It is the unit of the round, which in a replay may not be the game's of today. */
  unit: number;
  /** `cells[col][row]` */
  cells: Cell[][];
  /** The wins that are lit. */
  wins: Win[];
  spinWin: number;
  total: number;
  /** Value that is sure to be paid, and is shown on the meters ahead of that. Null while nothing gathers any. */
  pending: number | null;
  /** How many times this spin's board has been refilled. Sounds rise with it. */
  chain: number;
  /** The names of the features that are running. With any, the backdrop and the music are the feature's. */
  features: string[];
  /** Set during what is a feature's last spin, unless that wins more. */
  isLastSpin: boolean;
  /** The name of the reel set that spins next. */
  reels: string;
  /** The running multiplier on the crest: 0 while it is empty, and null while there is none. */
  multiplier: number | null;
  shown: Readings;
}

/** Reels that draw their heights open with the tallest in the middle, and ever shorter ones towards the sides. */
function openingHeights(board: Board): number[] {
  return heightsOf(board).map((tallest, col) => {
    const chances = heightChances(board, col);
    const fromMiddle = Math.ceil(Math.abs(2 * col + 0.5 - board.reels) - 0.5);
    return chances.at(-1 - (fromMiddle % chances.length))?.[0] ?? tallest;
  });
}

/** The board before any spin: the symbols that only pay, in turn, so that it shows no win and nothing of a feature. */
export function openingView(config: PublicConfig): View {
  const { board, symbols } = config;
  const named = Object.values(config.features).map((part) => part?.symbol);
  const paying = symbols.filter(
    ({ id, pays, wild }) => Object.keys(pays).length > 0 && !wild && !named.includes(id),
  );
  const shown = paying.length > 0 ? paying : symbols;
  // Without a gap between reels, these would lie in rows of one symbol.
  const gap = Number((board.rows + 1) % shown.length === 0);
  const heights = openingHeights(board);
  const before = (col: number): number =>
    heights.slice(0, col).reduce((sum, height) => sum + height + gap, 0);
  const cells = heights.map((length, col) =>
    Array.from({ length }, (_, row) => ({
      symbol: shown[(before(col) + ((row + col) % length)) % shown.length]?.id ?? '',
    })),
  );
  return blankView(cells, unitIn(config));
}

/** A view with this board and nothing won. */
export function blankView(cells: Cell[][], unit: number): View {
  return {
    unit,
    cells,
    wins: [],
    spinWin: 0,
    total: 0,
    pending: null,
    chain: 0,
    features: [],
    isLastSpin: false,
    reels: 'base',
    multiplier: null,
    shown: NO_READINGS,
  };
}

function changeOf(view: View, event: RoundEvent, config: PublicConfig): Partial<View> {
  switch (event.type) {
    case 'board':
      return { cells: event.cells, wins: [], spinWin: 0, chain: 0 };
    case 'wins':
      return { wins: event.wins, spinWin: event.spinWin, total: event.total };
    case 'end':
      return { spinWin: event.payout, total: event.payout };
    default:
      return eventClient(config, event).fold(view, event, config);
  }
}

/** The view after an event. Pure; every amount won is copied from the event, never worked out. */
export function reduce(view: View, event: RoundEvent, config: PublicConfig): View {
  const after = { ...view, ...changeOf(view, event, config) };
  for (const { fold } of followersOf(config, event)) Object.assign(after, fold?.(after, event, config));
  return after;
}

/** The view before each event, and then the one after the last. */
export function foldViews(start: View, events: readonly RoundEvent[], terms: RoundTerms): View[] {
  const views = [start];
  for (const event of events) {
    const before = views.at(-1) ?? start;
    const view = reduce(before, event, terms.config);
    views.push({ ...view, shown: readingsOf(before.shown, event, view, terms) });
  }
  return views;
}
