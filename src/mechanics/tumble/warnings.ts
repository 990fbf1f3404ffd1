import { type Finding, GameError, type GameMath, inMath, trialRounds } from '../../mechanic/index.ts';
import { MOST_TUMBLES } from './rules.ts';

const TRIAL_ROUNDS = 200;
/** A cap that fewer tumbles reach is merely low. */
const LONG_CHAIN = 20;

/** No average tells whether tumbles end, so a few rounds are played, until they have tumbled as much as one round may. */
export function* warnings(math: GameMath, urgent: readonly Finding[]): Generator<Finding> {
  if (urgent.some(({ kind }) => kind === 'endless')) return;
  const trial = trialRounds(math);
  let [rounds, capped, tumbles] = [0, 0, 0];
  try {
    for (; rounds < TRIAL_ROUNDS && tumbles < MOST_TUMBLES; rounds++) {
      const tally = trial.next().value;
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
