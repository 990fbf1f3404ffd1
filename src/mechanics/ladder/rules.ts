import {
  defineRules,
  type GameMath,
  type Hooks,
  type RoundState,
  type Scenario,
} from '../../mechanic/rules.ts';
import { type Ladder, ladderOf, publicSchema } from './settings.ts';
import { FEATURE, FLAT, factorAt, isFreeSpinsOnly, isKept, lastStep } from './steps.ts';

declare module '../../mechanic/rules.ts' {
  interface PublicFeatures {
    ladder?: Ladder | undefined;
  }
  interface Counters {
    /** The highest step, from 0, on which a board of the round won. */
    ladderStep: number;
    /** The step on which the next free spin starts. */
    keptStep: number;
  }
}

function start(round: RoundState, math: GameMath): Hooks {
  const ladder = ladderOf(math) ?? FLAT;
  const [last, keeps, waits] = [lastStep(ladder), isKept(ladder), isFreeSpinsOnly(ladder)];
  const { tally } = round;
  let isOn = true;
  let step = 0;
  let factor = 1;
  return {
    featureOpened() {
      if (round.feature === FEATURE) tally.keptStep = 0;
    },
    boardShown() {
      const isFree = round.feature === FEATURE;
      isOn = isFree || !waits;
      step = isOn ? Math.min(last, (isFree ? tally.keptStep : 0) + round.boardNumber) : 0;
      factor = factorAt(ladder, step);
    },
    winFactor: (_symbol, _count, isSide) => (isSide ? 1 : factor),
    winsFound() {
      tally.ladderStep = Math.max(tally.ladderStep, step);
      if (isOn) round.ledger?.count('ladderSteps', step);
    },
    boardSpent() {
      // What is paid after the last board is no board's win.
      factor = 1;
      if (keeps && round.feature === FEATURE) tally.keptStep = step;
    },
  };
}

/** The steps from which a round shows a climb off: within one spin, and through free spins. */
const [HIGH, HIGH_KEPT] = [3, 8];

function scenarios(math: GameMath): Record<string, Scenario> {
  const ladder = ladderOf(math) ?? FLAT;
  const step = Math.min(HIGH, lastStep(ladder));
  const waits = isFreeSpinsOnly(ladder);
  return {
    ...(step > 0 && { ladder: (round) => round.ladderStep >= step && round.feature === waits }),
    ...(isKept(ladder) && { 'kept-multiplier': (round) => round.keptStep >= HIGH_KEPT }),
  };
}

/** Otherwise a free spin's win depends on the spins before it, or differs from that of the same base spin. */
function isAlikeInEverySpin(math: GameMath): boolean {
  const ladder = ladderOf(math) ?? FLAT;
  return !isKept(ladder) && !isFreeSpinsOnly(ladder);
}

export default defineRules({
  name: 'ladder',
  order: 21,
  isUsed: (math) => ladderOf(math) !== undefined,
  start,
  counters: ['ladderStep', 'keptStep'],
  scenarios,
  publicPart: { schema: publicSchema, of: ladderOf },
  shortcuts: { leastCounts: () => [], countsOnly: true, noDraws: isAlikeInEverySpin, spinWin: 'adds' },
});
