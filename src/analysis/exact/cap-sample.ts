import type { GameMath, Mode } from '../../engine/game.ts';
import { openingOf } from '../../engine/modes.ts';
import { toAmount } from '../../engine/money.ts';
import { SeededRandom } from '../../engine/random.ts';
import { playRound } from '../../engine/round.ts';
import { newRoundState } from '../../engine/round-state.ts';
import { Z_95 } from '../sums.ts';

const ROUNDS = { base: 2_000_000, buy: 100_000 };
/** With fewer rounds above the cap, an interval would claim too much. */
const LEAST_CAPPED = 30;

/** What the cap takes from a round on average, from rounds played without it. It is undefined if too few reach the cap. */
export function sampledCapCost(math: GameMath, mode: Mode): { amount: number; margin: number } | undefined {
  const round = newRoundState({ ...math, cap: Number.POSITIVE_INFINITY }, new SeededRandom(0));
  const cap = toAmount(math.cap, round.unit);
  const rounds = ROUNDS[openingOf(math, mode)];
  let [capped, sum, squares] = [0, 0, 0];
  for (let played = 0; played < rounds; played++) {
    const above = playRound(round, mode).payout - cap;
    if (above <= 0) continue;
    capped++;
    sum += above;
    squares += above * above;
  }
  const amount = sum / rounds;
  return capped < LEAST_CAPPED
    ? undefined
    : { amount, margin: Z_95 * Math.sqrt((squares / rounds - amount ** 2) / rounds) };
}
