import type { GameMath } from './game.ts';
import { GameError } from './game-error.ts';
import { type PublicHoldAndWin, publicHoldAndWin } from './holdwin/feature/public.ts';
import { jackpotSymbols } from './jackpots.ts';
import { WHOLE_BET } from './money.ts';
import { MARKS, type Tally } from './tally.ts';
import { risingEntries } from './weights.ts';

export type Scenario = (round: Tally) => boolean;

const BIG_WIN = 15 * WHOLE_BET;
const CHAIN = 3;

/** The scenarios that a game's mechanics make possible. */
export function scenariosOf(math: GameMath): Map<string, Scenario> {
  const { tumble, multipliers, freeSpins, holdAndWin } = math.features ?? {};
  const scenarios = new Map<string, Scenario>([
    ['loss', (round) => round.payout === 0 && !round.feature],
    ['win', (round) => round.payout > WHOLE_BET && round.payout < BIG_WIN && !round.feature],
    ['big-win', (round) => round.payout >= BIG_WIN && !round.capped],
  ]);
  if (math.lines) scenarios.set('multi-line', (round) => round.lineWins > 1 && !round.feature);
  for (const id of jackpotSymbols(math)) {
    for (const [count] of risingEntries(math.symbols[id]?.scatterPays ?? {})) {
      scenarios.set(`jackpot-${count}`, (round) => round.jackpot === count);
    }
  }
  if (tumble) scenarios.set('tumble-chain', (round) => round.tumbles >= CHAIN && !round.feature);
  if (multipliers) scenarios.set('multiplier', (round) => round.multiplied > 0 && !round.feature);
  if (freeSpins) scenarios.set('free-spins', (round) => round.freeSpins > 0);
  if (freeSpins?.retrigger) scenarios.set('retrigger', (round) => round.retriggers > 0);
  if (holdAndWin) {
    scenarios.set('respins', (round) => round.feature);
    for (const mark of marksOf(publicHoldAndWin(holdAndWin))) {
      // A game may have multiplier symbols and multiplier coins.
      scenarios.set(
        scenarios.has(mark) ? `${mark}-coin` : mark,
        (round) => (round.marks & MARKS[mark]) !== 0,
      );
    }
  }
  return scenarios.set('max-win', (round) => round.capped);
}

function marksOf(hold: PublicHoldAndWin): (keyof typeof MARKS)[] {
  const marks: (keyof typeof MARKS)[] = hold.effects.map(({ kind }) => kind);
  if (hold.mystery) marks.push('mystery');
  if (hold.cell_factors) marks.push('cell-multiplier');
  if (hold.extra_spins) marks.push('extra-spin');
  if (hold.expansions.length > 0) marks.push('expand');
  return [...marks, 'full-board'];
}

export function checkScenario(math: GameMath, name: string): Scenario {
  const scenarios = scenariosOf(math);
  const scenario = scenarios.get(name);
  if (scenario) return scenario;
  throw new GameError(`Unknown scenario "${name}". This game has ${[...scenarios.keys()].join(', ')}.`);
}
