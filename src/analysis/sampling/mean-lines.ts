import type { GameMath } from '../../engine/game.ts';
import { newOpener } from './opener.ts';

const MOST_STATES = 500_000;

/**
 * The exact mean win of a base spin, in hundredths of the bet, if lines alone decide it. Every row of a reel shows
 * each symbol equally often, so all lines have one mean. The rules therefore play every combination of symbols on a
 * board of one row, with all the lines on it.
 */
export function meanLineWin(math: GameMath): number | undefined {
  const { lines, features, symbols, reels, board } = math;
  if (!lines || features?.tumble || features?.multipliers) return undefined;
  if (Object.values(symbols).some(({ scatterPays }) => scatterPays)) return undefined;
  const kinds = reels.base.map((strip) => [...new Set(strip)]);
  if (kinds.reduce((states, { length }) => states * length, 1) > MOST_STATES) return undefined;

  const chances = reels.base.map((strip, reel) =>
    (kinds[reel] ?? []).map((kind) => strip.filter((id) => id === kind).length / strip.length),
  );
  const oneRow = {
    ...math,
    board: { ...board, rows: 1 },
    lines: lines.map((line) => line.map(() => 0)),
    reels: { base: kinds },
    features: undefined,
    buy: undefined,
  };
  const { play, landing, open } = newOpener(oneRow, 'base');
  let capped = false;
  const meanFrom = (reel: number): number => {
    if (reel < landing.length) {
      return (chances[reel] ?? []).reduce((sum, chance, stop) => {
        landing[reel] = stop;
        return sum + chance * meanFrom(reel + 1);
      }, 0);
    }
    open(0, 0);
    capped ||= play.tally.capped;
    return play.tally.payout;
  };
  const mean = meanFrom(0);
  // Where the cap can cut a spin's win, the means of the lines no longer add up.
  return capped ? undefined : mean;
}
