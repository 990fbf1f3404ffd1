import type { GameMath } from '../../game.ts';
import { GameError } from '../../game-error.ts';
import { newPlay } from '../../play.ts';
import { SeededRandom } from '../../random.ts';
import { playRound } from '../../round.ts';
import { compileRules } from '../../rules.ts';
import { addsEndlessly, spinsAdded } from '../endless.ts';
import { LIMITS } from '../limits.ts';
import { type Finding, inMath } from './finding.ts';

const TRIAL_ROUNDS = 200;
/** A cap that fewer tumbles reach is merely low. */
const LONG_CHAIN = 20;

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

/** Tumbles have no such average, so a few rounds are played, until they have tumbled as much as one round may. */
export function* tumbleFindings(math: GameMath): Generator<Finding> {
  if (!math.features?.tumble || addsEndlessly(spinsAdded(math))) return;
  const play = newPlay(compileRules(math), new SeededRandom(0));
  let [rounds, capped, tumbles] = [0, 0, 0];
  try {
    for (; rounds < TRIAL_ROUNDS && tumbles < LIMITS.tumblesPerRound; rounds++) {
      const tally = playRound(play, 'base');
      tumbles += tally.tumbles;
      if (tally.capped && tally.tumbles >= LONG_CHAIN) capped++;
    }
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    yield inMath('endless', ['features', 'tumble'], `a trial round failed. ${error.message.slice(0, -1)}`);
    return;
  }
  if (2 * capped <= rounds) return;
  const cause = `${capped} of ${rounds} trial rounds tumbled on to the cap. Space like symbols further apart on the strips`;
  yield inMath('endless', ['features', 'tumble'], cause);
}
