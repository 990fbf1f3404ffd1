import { mechanicsOf } from '../../engine/config/mechanic.ts';
import type { GameMath } from '../../engine/game.ts';
import { toAmount } from '../../engine/money.ts';
import { unitOf } from '../../engine/paytable.ts';
import { baseSpinMeans } from '../exact/by-algebra.ts';
import { MOST_DRAWS, spinDrawCount } from '../exact/substitutions.ts';

/** Where a kind of win comes to more than this share of the cap, what the cap takes varies as much as the wins do. */
const NEAR_CAP = 0.25;

/**
 * The exact mean win of a round's first spin before the cap, in the game's unit. It is known where each mechanic has
 * algebra or leaves that win untouched, whatever its feature does. Undefined elsewhere, and under a low cap.
 */
export function exactMeanWin(math: GameMath): number | undefined {
  const isKnown = mechanicsOf(math).every(
    ({ algebra, shortcuts }) => algebra ?? shortcuts?.spinWin === 'untouched',
  );
  if (!isKnown || spinDrawCount(math, '') > MOST_DRAWS) return undefined;
  const spin = baseSpinMeans(math);
  const cap = toAmount(math.cap, unitOf(math));
  const isCapRare =
    spin && (spin.most <= cap || spin.wins.every(({ amount, hits }) => amount <= NEAR_CAP * cap * hits));
  return isCapRare ? spin.mean : undefined;
}
