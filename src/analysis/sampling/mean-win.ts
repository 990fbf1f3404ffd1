import type { GameMath } from '../../engine/game.ts';
import { rulesOf } from '../../engine/registry.ts';
import { openRound } from '../../engine/round.ts';
import { newRoundState } from '../../engine/round-state.ts';
import { GivenStops } from '../given-stops.ts';

// Means that stand in for drawn amounts. Each is used only where every mechanic of the game allows it.

const MOST_STATES = 500_000;

/**
 * The exact mean win of a base spin, in the game's unit, where the evaluator offers a game of one row with the
 * same mean. The rules then play every combination of symbols on that row.
 */
export function exactMeanWin(math: GameMath): number | undefined {
  const [only, ...others] = rulesOf(math).filter(({ shortcuts }) => shortcuts?.spinWin !== 'untouched');
  const oneRow = others.length === 0 && only?.shortcuts?.oneRowGame?.(math);
  const kinds = math.reels.base.map((strip) => [...new Set(strip)]);
  if (!oneRow || kinds.reduce((states, { length }) => states * length, 1) > MOST_STATES) return undefined;

  const chances = math.reels.base.map((strip, reel) =>
    (kinds[reel] ?? []).map((kind) => strip.filter((id) => id === kind).length / strip.length),
  );
  const game = { ...oneRow, reels: { base: kinds }, features: undefined, buy: undefined, modes: undefined };
  const stops = new GivenStops(kinds.length);
  const { landing } = stops;
  const round = newRoundState(game, stops);
  let capped = false;
  const meanFrom = (reel: number): number => {
    if (reel < landing.length) {
      return (chances[reel] ?? []).reduce((sum, chance, stop) => {
        landing[reel] = stop;
        return sum + chance * meanFrom(reel + 1);
      }, 0);
    }
    stops.given = 0;
    openRound(round, 'base');
    capped ||= round.tally.capped;
    return round.tally.payout;
  };
  const mean = meanFrom(0);
  // Where the cap can cut a spin's win, the means of its parts no longer add up.
  return capped ? undefined : mean;
}
