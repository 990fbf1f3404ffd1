import type { GameMath } from '../engine/game.ts';
import { SeededRandom } from '../engine/random.ts';
import { playRound } from '../engine/round.ts';
import { newRoundState } from '../engine/round-state.ts';

/** Each player starts with `start` bets, and plays base rounds until the last one or until a bet is beyond them. */
export const SESSION = { players: 1000, start: 100, rounds: 500 } as const;
export const QUANTILES = [0.05, 0.25, 0.5, 0.75, 0.95] as const;
const ROUNDS_PER_POINT = 10;

export interface BankrollPoint {
  rounds: number;
  /** In bets, one for each of `QUANTILES`. */
  balances: number[];
  /** The parts of the players who cannot pay another bet, and who have more than they started with. */
  broke: number;
  ahead: number;
}

export function bankroll(math: GameMath, seed: number): BankrollPoint[] {
  const state = newRoundState(math, new SeededRandom(seed));
  const { unit } = state.tally;
  const start = SESSION.start * unit;
  let balances = new Float64Array(SESSION.players).fill(start);
  const part = (test: (balance: number) => boolean): number => balances.filter(test).length / balances.length;
  return Array.from({ length: SESSION.rounds / ROUNDS_PER_POINT + 1 }, (_, point) => {
    for (let round = 0; point > 0 && round < ROUNDS_PER_POINT; round++) {
      balances = balances.map((left) => (left < unit ? left : left - unit + playRound(state, 'base').payout));
    }
    const sorted = balances.toSorted();
    return {
      rounds: point * ROUNDS_PER_POINT,
      balances: QUANTILES.map((quantile) => (sorted[Math.floor(quantile * sorted.length)] ?? 0) / unit),
      broke: part((balance) => balance < unit),
      ahead: part((balance) => balance > start),
    };
  });
}
