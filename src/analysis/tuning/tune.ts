import { featureReelSetsOf, triggersOf } from '../../engine/config/mechanic.ts';
import { mathInMode } from '../../engine/config/mode-math.ts';
import type { GameMath } from '../../engine/game.ts';
import { GameError } from '../../engine/game-error.ts';
import { type BetMode, checkMode, modesOf } from '../../engine/modes.ts';
import type { BlockRunner } from '../blocks.ts';
import type { Statistics } from '../sums.ts';
import { type Gauge, newGauge } from './gauge.ts';
import type { Report, Tuning, TuningStep } from './stages.ts';
import { sequelsPlayBaseStrips } from './swaps.ts';
import { SHAPES } from './targets.ts';
import { tuneBaseStrips } from './tune-base.ts';
import { boughtStrips, fittedToCost, priced, rebuiltFeatureStrips } from './tune-feature.ts';

export type { Tuning, TuningStep };

/** When the whole game is tuned, other modes need only come near the base game, and are read this many times more loosely. */
const FOLLOWING = 2;

/** Returns the math with new strips, feature weights and costs of buys. The caller confirms it by measuring it afresh. */
export async function tune(tuning: Tuning, run: BlockRunner, report: Report = () => {}): Promise<GameMath> {
  const { targets, seed } = tuning;
  let { math } = tuning;
  if (targets.featureRate && triggersOf(math).length === 0) {
    throw new GameError('This game has no feature, so it cannot be tuned to a feature rate.');
  }
  if (targets.mode !== undefined) return tuneMode(tuning, checkMode(math, targets.mode), run, report);

  const gauge = newGauge(math, seed, run);
  // A buy that plays the feature just as a trigger starts it says what that is meant to be worth.
  const plainBuys = modesOf(math).filter(({ feature, reels, spins }) => feature && !reels && !spins);
  const buy = (plainBuys.find(({ mode }) => mode === 'buy') ?? plainBuys[0])?.mode;
  if (buy) math = await tuneFeature(tuning, { mode: buy, set: boughtStrips(math, buy) }, gauge, report);
  math = await tuneBaseStrips({ ...tuning, math }, gauge, report);
  if (buy && sequelsPlayBaseStrips(math)) math = (await priced({ ...tuning, math }, buy, gauge, report)).math;

  const rtpAlone = { rtp: targets.rtp, precision: FOLLOWING * targets.precision };
  for (const other of modesOf(math).filter(({ mode }) => mode !== 'base' && mode !== buy)) {
    if (other.feature || hasOwnStrips(math, other))
      math = await tuneMode({ ...tuning, math, targets: rtpAlone }, other, run, report);
  }
  return math;
}

async function tuneFeature(
  tuning: Tuning,
  scope: { mode: string; set: string | undefined },
  gauge: Gauge,
  report: Report,
): Promise<GameMath> {
  const math = await rebuiltFeatureStrips(tuning, scope, gauge, report);
  return fittedToCost({ ...tuning, math }, scope, gauge, report);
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
  const { math, targets, seed } = tuning;
  if (SHAPES.some((figure) => targets[figure])) {
    throw new GameError(
      `The mode "${buy.mode}" is a buy, so it can only be tuned to an RTP. Leave out the two rates and σ.`,
    );
  }
  const gauge = newGauge(math, seed, run);
  if (hasOwnStrips(math, buy)) return tuneFeature(tuning, { mode: buy.mode, set: buy.reels }, gauge, report);
  return (await priced(tuning, buy.mode, gauge, report)).math;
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
  const inBets = {
    ...targets,
    rtp: targets.rtp * cost,
    precision: targets.precision * cost,
    sigma: targets.sigma && targets.sigma * cost,
  };
  const inCost = (figures: Statistics): Statistics => ({
    ...figures,
    rtp: figures.rtp / cost,
    standardError: figures.standardError / cost,
    sigma: figures.sigma / cost,
  });
  const tuned = await tuneBaseStrips(
    { ...tuning, math: plain, targets: inBets },
    newGauge(plain, seed, run),
    (step) => {
      if ('knobs' in step) report({ ...step, stage: `${set} strips`, figures: inCost(step.figures) });
      else report('figures' in step ? { ...step, figures: inCost(step.figures) } : step);
    },
  );
  return { ...math, reels: { ...math.reels, [set]: tuned.reels.base } };
}
