import type { GameMath, Mode } from '../../engine/game.ts';
import { GameError } from '../../engine/game-error.ts';
import { checkMode, openingOf } from '../../engine/modes.ts';
import { unitOf } from '../../engine/paytable.ts';
import type { BlockRunner } from '../blocks.ts';
import { playedRtp } from '../exact/figures.ts';
import { meansSolver, solve, solveIfCan } from '../exact/solve.ts';
import { blockPlayer } from '../simulate.ts';
import { type Statistics, statistics, Z_95 } from '../sums.ts';
import type { Gauge } from './gauge.ts';
import { swapped } from './swaps.ts';
import { FIRST_TUNING_SEED } from './targets.ts';

/** The hit rate is tuned only roughly, and this many rounds give it to within a point. */
const HIT_ROUNDS = { base: 20_000, buy: 100 };
/** Stands for the figures of strips whose free spins would never end: far more than any target. */
const ENDLESS = { rtp: 100, featureRate: 1 };

/**
 * For games with algebra. The RTP is exact, and takes milliseconds. Only a reading that asks for a precision takes the
 * cap's cost off, since that is slower and a swap hardly changes it.
 */
export function algebraGauge(game: GameMath, sampling: Gauge, run: BlockRunner): Gauge {
  const solver = meansSolver(game);
  let last: { math: GameMath; mode: Mode; rtp: number } | undefined;
  const meansOf = (math: GameMath, mode: Mode): typeof ENDLESS => {
    try {
      // The solver prices a purchase as the game did at first.
      const { rtp, featureRate } = solver(math.reels, mode);
      return { rtp: (rtp * checkMode(game, mode).cost) / checkMode(math, mode).cost, featureRate };
    } catch (error) {
      if (error instanceof GameError) return ENDLESS;
      throw error;
    }
  };

  return {
    isAlgebra: true,
    async read(math, mode, precision): Promise<Statistics> {
      const means = meansOf(math, mode);
      const rounds = means === ENDLESS ? 1 : HIT_ROUNDS[openingOf(math, mode)];
      // Only the hit rate is taken from these rounds, so each may end at its first win.
      const sums = blockPlayer({
        math: { ...math, cap: Math.min(math.cap, 1) },
        mode,
        seed: FIRST_TUNING_SEED,
        rounds,
      })(0);
      const rough = { ...statistics(sums, 1, unitOf(math)), ...means, standardError: 0 };
      if (!Number.isFinite(precision)) return rough;
      const { value, margin } = playedRtp(await solve(math, mode, 'rtp', run));
      return { ...rough, rtp: value, standardError: margin / Z_95 };
    },
    async sigmaOf(math, precision) {
      return (await solveIfCan(math, 'base', 'quick', run))?.sigma ?? sampling.sigmaOf(math, precision);
    },
    async effectOf(math, swap) {
      const { mode } = swap;
      if (last?.math !== math || last.mode !== mode) last = { math, mode, rtp: meansOf(math, mode).rtp };
      return { mean: meansOf(swapped(math, swap), mode).rtp - last.rtp, standardError: 0 };
    },
  };
}
