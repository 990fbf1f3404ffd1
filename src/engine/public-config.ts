import type { Figures } from './config/records-schema.ts';
import type { Game, GameMath, Mode } from './game.ts';
import { type PublicHoldAndWin, publicHoldAndWin } from './holdwin/feature/public.ts';
import { jackpotSymbols } from './jackpots.ts';
import { WHOLE_BET } from './money.ts';
import { type Pay, paytable } from './paytable.ts';
import { modeCosts } from './round.ts';
import { possibleValues } from './weights.ts';

/** From a count of symbols (or more) to a multiple of the total bet, as the player is shown it. */
export type PublicPays = Record<string, number>;

export interface PublicSymbol {
  id: string;
  name: string;
  /** By language, where the theme gives them. */
  names?: Record<string, string>;
  wild: boolean;
  pays: PublicPays;
}

export interface PublicFigures {
  method: Figures['method'];
  rtp: number;
  standard_error: number;
  hit_rate: number;
  feature_rate: number;
  max_win: number;
  max_win_rate: number;
}

export interface PublicMode {
  name: Mode;
  /** In bets. */
  cost: number;
  /** Null unless measured on this very math. */
  figures: PublicFigures | null;
}

/** Math that was made elsewhere says less of itself than a game folder does. */
export interface ForeignMath {
  /** By mode: its name in the publish folder, and the RTP that its makers state. */
  modes: Partial<Record<Mode, { name: string; rtp?: number }>>;
  /** The symbol that starts free spins, by a rule that is not given. */
  scatter?: string;
  /** Symbols that can carry a multiplier, of values that are not given. */
  multipliers: string[];
}

export interface PublicFeatures {
  tumble: boolean;
  multipliers?: { symbol: string; values: number[]; free_values?: number[] };
  free_spins?: {
    symbol: string;
    count: number;
    spins: number;
    retrigger?: { count: number; spins: number };
    running_multiplier: boolean;
  };
  hold_and_win?: PublicHoldAndWin;
}

/** All that a client may know of a game. The paytable and help are made from this alone. */
export interface PublicConfig {
  format: 1;
  game_id: string;
  title: string;
  math_hash: string;
  file_hash: string;
  board: { reels: number; rows: number };
  pay: GameMath['pay'];
  lines: number[][];
  /** Highest first. */
  symbols: PublicSymbol[];
  jackpot_symbols: string[];
  jackpot_payouts: Record<string, PublicPays>;
  scatter_symbols: string[];
  scatter_payouts?: Record<string, PublicPays>;
  features: PublicFeatures;
  modes: PublicMode[];
  /** The cap, in bets. */
  max_win: number;
  reels: GameMath['reels'];
  foreign?: ForeignMath;
}

export function publicConfig(game: Game): PublicConfig {
  const { math, theme } = game;
  const table = paytable(math);
  const jackpots = jackpotSymbols(math);
  const scatters = table.filter(({ id, scatter }) => scatter && !jackpots.includes(id));
  const payouts = (rows: typeof table): Record<string, PublicPays> =>
    Object.fromEntries(rows.map(({ id, scatterPays }) => [id, inBets(scatterPays)]));
  const payingScatters = scatters.filter(({ scatterPays }) => scatterPays.length > 0);
  const costs = modeCosts(math);

  return {
    format: 1,
    game_id: game.id,
    title: theme.title ?? game.id,
    math_hash: game.mathHash,
    file_hash: game.fileHash,
    board: math.board,
    pay: math.pay,
    lines: math.lines ?? [],
    symbols: table.map(({ id, wild = false, pays }) => ({
      id,
      name: (theme.symbols && Object.hasOwn(theme.symbols, id) && theme.symbols[id]?.name) || id,
      ...translatedNames(theme, id),
      wild,
      pays: inBets(pays),
    })),
    jackpot_symbols: jackpots,
    jackpot_payouts: payouts(table.filter(({ id }) => jackpots.includes(id))),
    scatter_symbols: scatters.map(({ id }) => id),
    ...(payingScatters.length > 0 && { scatter_payouts: payouts(payingScatters) }),
    features: publicFeatures(math),
    modes: (['base', 'buy'] as const).flatMap((name) => {
      const cost = costs[name];
      return cost ? [{ name, cost, figures: publicFigures(game.figures[name]) }] : [];
    }),
    max_win: math.cap,
    reels: math.reels,
  };
}

function translatedNames({ translations = {} }: Game['theme'], id: string): Pick<PublicSymbol, 'names'> {
  const names = Object.entries(translations).flatMap(([language, { symbols = {} }]) =>
    Object.entries(symbols).flatMap(([symbol, name]) => (symbol === id ? [[language, name]] : [])),
  );
  return names.length > 0 ? { names: Object.fromEntries(names) } : {};
}

function inBets(pays: readonly Pay[]): PublicPays {
  return Object.fromEntries(pays.map(({ count, amount }) => [count, amount / WHOLE_BET]));
}

function publicFeatures({ features = {} }: GameMath): PublicFeatures {
  const { tumble = false, multipliers, freeSpins, holdAndWin } = features;
  const freeValues = freeSpins && multipliers?.values.free;
  return {
    tumble,
    ...(holdAndWin && { hold_and_win: publicHoldAndWin(holdAndWin) }),
    ...(multipliers && {
      multipliers: {
        symbol: multipliers.symbol,
        values: possibleValues(multipliers.values.base),
        ...(freeValues && { free_values: possibleValues(freeValues) }),
      },
    }),
    ...(freeSpins && {
      free_spins: {
        symbol: freeSpins.symbol,
        count: freeSpins.count,
        spins: freeSpins.spins,
        ...(freeSpins.retrigger && { retrigger: freeSpins.retrigger }),
        running_multiplier: freeSpins.runningMultiplier ?? false,
      },
    }),
  };
}

function publicFigures(figures: Figures | undefined): PublicFigures | null {
  if (!figures) return null;
  return {
    method: figures.method,
    rtp: figures.rtp,
    standard_error: figures.standardError,
    hit_rate: figures.hitRate,
    feature_rate: figures.featureRate,
    max_win: figures.maxWin,
    max_win_rate: figures.maxWinRate,
  };
}
