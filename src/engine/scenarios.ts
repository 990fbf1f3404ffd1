import type { GameMath } from './game.ts';
import { GameError } from './game-error.ts';
import { jackpotSymbols } from './jackpots.ts';
import { WHOLE_BET } from './money.ts';
import type { Tally } from './tally.ts';
import { risingEntries } from './weights.ts';

export type Scenario = (round: Tally) => boolean;

const BIG_WIN = 15 * WHOLE_BET;
const CHAIN = 3;

/** The scenarios that a game's mechanics make possible. */
export function scenariosOf(math: GameMath): Map<string, Scenario> {
  const { tumble, multipliers, freeSpins } = math.features ?? {};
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
  return scenarios.set('max-win', (round) => round.capped);
}

export function checkScenario(math: GameMath, name: string): Scenario {
  const scenarios = scenariosOf(math);
  const scenario = scenarios.get(name);
  if (scenario) return scenario;
  throw new GameError(`Unknown scenario "${name}". This game has ${[...scenarios.keys()].join(', ')}.`);
}
