import type { GameMath } from '../../game.ts';
import { addsEndlessly, spinsAdded } from '../endless.ts';
import { LIMITS } from '../limits.ts';
import { type Finding, inMath } from './finding.ts';

/** Such free spins that cannot win are refused at load. These can, so the cap may end them. */
export function* retriggerFindings(math: GameMath): Generator<Finding> {
  const added = spinsAdded(math);
  if (!addsEndlessly(added)) return;
  yield inMath(
    'endless',
    ['features', 'freeSpins', 'retrigger'],
    `each free spin adds ${added.toFixed(2)} more on average, so free spins can run on to the cap, or fail after ${LIMITS.freeSpinsPerRound} spins. Put fewer ${math.features?.freeSpins?.symbol} on the ${math.reels.free ? 'free' : 'base'} strips, or add fewer spins`,
  );
}
