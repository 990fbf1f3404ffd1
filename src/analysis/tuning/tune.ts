import { featureReelSetsOf, triggersOf } from '../../engine/config/mechanic.ts';
import { mathInMode } from '../../engine/config/mode-math.ts';
import type { GameMath } from '../../engine/game.ts';
import { GameError } from '../../engine/game-error.ts';
import { type BetMode, checkMode, modesOf } from '../../engine/modes.ts';
import type { BlockRunner } from '../blocks.ts';
import type { Statistics } from '../sums.ts';
import { newGauge } from './gauge.ts';
import type { Report, Tuning, TuningStep } from './stages.ts';
import { tuneBaseStrips } from './tune-base.ts';
import { priced, searchFeatureStrips, tiltWeights } from './tune-feature.ts';

export type { Tuning, TuningStep };

/** Returns the math with new strips, feature weights and costs of buys. The caller confirms it by measuring it afresh. */
export async function tune(tuning: Tuning, run: BlockRunner, report: Report = () => {}): Promise<GameMath> {
  const { targets, seed, spacing } = tuning;
  let { math } = tuning;
  if (targets.featureRate && triggersOf(math).length === 0) {
    throw new GameError('This game has no feature, so it cannot be tuned to a feature rate.');
  }
  if (targets.mode !== undefined) return tuneMode(tuning, checkMode(math, targets.mode), run, report);

  const gauge = newGauge(math, seed, run);
  // A buy that plays the feature just as a trigger starts it says what that is meant to be worth.
  const plainBuys = modesOf(math).filter(({ feature, reels, spins }) => feature && !reels && !spins);
  const buy = (plainBuys.find(({ mode }) => mode === 'buy') ?? plainBuys[0])?.mode;
  if (buy) math = await tiltWeights(tuning, buy, gauge, report);
  if (buy && spacing !== undefined) math = await searchFeatureStrips({ ...tuning, math }, buy, gauge, report);
  math = await tuneBaseStrips({ ...tuning, math }, gauge, report);
  if (buy) math = (await priced({ ...tuning, math }, buy, gauge, report)).math;

  const rtpAlone = { rtp: targets.rtp, precision: targets.precision };
  for (const other of modesOf(math).filter(({ mode }) => mode !== 'base' && mode !== buy)) {
    if (other.feature || hasOwnStrips(math, other))
      math = await tuneMode({ ...tuning, math, targets: rtpAlone }, other, run, report);
  }
  return math;
}

/** Whether a mode's strips can change with no effect on any other mode. */
function hasOwnStrips(math: GameMath, { reels }: BetMode): boolean {
  const players = [...featureReelSetsOf(math), 'base', ...modesOf(math).map((each) => each.reels)];
  return reels !== undefined && players.filter((set) => set === reels).length === 1;
}

function tuneMode(tuning: Tuning, mode: BetMode, run: BlockRunner, report: Report): Promise<GameMath> {
  return (mode.feature ? tuneBuy : tuneSpin)(tuning, mode, run, report);
}

async function tuneBuy(tuning: Tuning, buy: BetMode, run: BlockRunner, report: Report): Promise<GameMath> {
  const { targets, seed, spacing } = tuning;
  if (targets.hitRate || targets.featureRate) {
    throw new GameError(
      `The mode "${buy.mode}" is a buy, so it can only be tuned to an RTP. Leave out the two rates.`,
    );
  }
  const gauge = newGauge(tuning.math, seed, run);
  const math =
    spacing !== undefined && hasOwnStrips(tuning.math, buy)
      ? await searchFeatureStrips(tuning, buy.mode, gauge, report)
      : tuning.math;
  return (await priced({ ...tuning, math }, buy.mode, gauge, report)).math;
}

/** An ante is tuned as the base game of its own math, which must return its cost times the RTP. */
async function tuneSpin(tuning: Tuning, spin: BetMode, run: BlockRunner, report: Report): Promise<GameMath> {
  const { math, targets, seed } = tuning;
  const { mode, cost, reels: set = 'base' } = spin;
  if (mode !== 'base' && !hasOwnStrips(math, spin)) {
    throw new GameError(
      `The mode "${mode}" has no strips of its own to tune. Give it "reels" that nothing else plays.`,
    );
  }
  const plain = { ...mathInMode(math, mode), modes: undefined, buy: undefined };
  const inBets = { ...targets, rtp: targets.rtp * cost, precision: targets.precision * cost };
  const inCost = (figures: Statistics): Statistics => ({
    ...figures,
    rtp: figures.rtp / cost,
    standardError: figures.standardError / cost,
  });
  const tuned = await tuneBaseStrips(
    { ...tuning, math: plain, targets: inBets },
    newGauge(plain, seed, run),
    (step) => {
      if ('knobs' in step) report({ ...step, stage: `${set} strips`, figures: inCost(step.figures) });
      else report(step.stage === 'reading' ? { ...step, figures: inCost(step.figures) } : step);
    },
  );
  return { ...math, reels: { ...math.reels, [set]: tuned.reels.base } };
}
