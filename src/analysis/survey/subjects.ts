import type { GameMath } from '../../engine/game.ts';
import { jackpotSymbols } from '../../engine/jackpots.ts';
import { toHundredths } from '../../engine/money.ts';
import { paytable } from '../../engine/paytable.ts';
import { type Scenario, scenariosOf } from '../../engine/scenarios.ts';
import { type Band, bandsOf } from './bands.ts';

/** One entry of the paytable. */
export interface Combination {
  symbol: number;
  count: number;
  amount: number;
  kind: 'win' | 'jackpot' | 'scatter';
}

/** What a survey of this math counts. Each list gives the meaning of a counter's slots. */
export interface Subjects {
  ids: string[];
  combinations: Combination[];
  bands: Band[];
  scenarios: [name: string, fits: Scenario][];
  tiers: string[];
  /** The symbols whose number on the reels matters: scatters, jackpots and coins. */
  watched: number[];
  cells: number;
}

export const SOURCES = ['wins', 'multipliers', 'scatters', 'feature'] as const;
/** Longer chains and features are counted with these. */
export const LONGEST = { chain: 20, feature: 60 } as const;

export function subjectsOf(math: GameMath): Subjects {
  const table = paytable(math);
  const jackpots = jackpotSymbols(math);
  const { freeSpins, holdAndWin } = math.features ?? {};
  const tiers = Object.entries(holdAndWin?.jackpots ?? {}).sort(([, a], [, b]) => a - b);
  const triggers = [freeSpins?.symbol, holdAndWin?.symbol];
  return {
    ids: table.map(({ id }) => id),
    combinations: table.flatMap(({ id, pays, scatterPays }, symbol): Combination[] => {
      const kind = jackpots.includes(id) ? 'jackpot' : 'scatter';
      return [
        ...pays.map((pay): Combination => ({ ...pay, symbol, kind: 'win' })),
        ...scatterPays.map((pay): Combination => ({ ...pay, symbol, kind })),
      ];
    }),
    bands: bandsOf(toHundredths(math.cap)),
    scenarios: [...scenariosOf(math)].filter(([name]) => name !== 'loss' && name !== 'win'),
    tiers: tiers.map(([tier]) => tier),
    watched: table.flatMap(({ id, scatter }, symbol) => (scatter || triggers.includes(id) ? [symbol] : [])),
    cells: math.board.reels * math.board.rows,
  };
}
