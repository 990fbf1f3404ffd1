import { changesBoard, mechanicsOf } from '../../engine/config/mechanic.ts';
import type { GameMath, Mode } from '../../engine/game.ts';
import { GameError } from '../../engine/game-error.ts';
import { toAmount } from '../../engine/money.ts';
import { unitOf } from '../../engine/paytable.ts';
import type { BlockRunner } from '../blocks.ts';
import { type Budget, budgetOf, STEPS } from './budget.ts';
import { solverFor } from './by-algebra.ts';
import { byEnumeration } from './by-enumeration.ts';
import { capCostBound } from './cap-bound.ts';
import { sampledCapCost } from './cap-sample.ts';
import { cappedSpread } from './capped-spread.ts';
import {
  featureOf,
  hasAlgebra,
  roundsAreEnumerable,
  stateCount,
  whyNotEnumerable,
  whyNotExact,
} from './methods.ts';
import { type CapCost, type Means, meansOf, type Solution, stakeOf } from './solution.ts';
import { meanAward, type RoundFigures } from './spin.ts';
import { knownOutcomes, type Spread, uncappedMean, uncappedSpread } from './spread.ts';

/** A cap that costs less of the RTP than this changes no decimal that is shown. */
const NEGLIGIBLE = 1e-11;

/**
 * How hard to try for the figures that need more than means.
 * - `rtp` tries only as far as the cap's cost needs.
 * - `quick` takes a fraction of a second, where the game has algebra.
 * - `usual` takes seconds too, where the cap matters or a game without a feature can be enumerated.
 * - `thorough` takes seconds whenever that may help.
 * - `full` goes on to enumerate the spins, if nothing else gives them.
 */
export type Effort = 'rtp' | 'quick' | 'usual' | 'thorough' | 'full';

/** A feature that is never won adds nothing, whatever its spins would do. One that need not end has no exact figures. */
function checked(math: GameMath, round: RoundFigures): RoundFigures {
  if (meanAward(round.opening) === 0) return { ...round, featureSpins: [] };
  const gain = Math.max(0, ...round.featureSpins.map(({ spin }) => meanAward(spin)));
  if (gain < 1 - 1e-9) return round;
  throw new GameError(
    `${featureOf(math)?.title} would never end without the cap: each spin wins ${gain.toFixed(2)} more on average, so there is no exact RTP. Make retriggers rarer or smaller.`,
  );
}

/** For a game that `hasAlgebra`: makes a function that gives a mode's means, with no cap, on any strips. It takes milliseconds. */
export function meansSolver(math: GameMath): (reels: GameMath['reels'], mode: Mode) => Means {
  const solver = solverFor(math);
  return (reels, mode) => meansOf(math, mode, checked(math, solver(reels, mode)));
}

interface UnderCap {
  /** Of the game as it is played. */
  spread: Spread | undefined;
  /** What the cap takes from a round, if that is known. */
  cost: number | undefined;
  atMost: number;
}

function underCap(round: RoundFigures, cap: number, stake: number, budget: Budget): UnderCap {
  const outcomes = knownOutcomes(round);
  const uncapped = outcomes && uncappedSpread(outcomes);
  if (uncapped && uncapped.most <= cap) return { spread: uncapped, cost: 0, atMost: 0 };
  const atMost = Math.min(uncappedMean(round), capCostBound(round, cap));
  if (atMost < NEGLIGIBLE * stake)
    return { spread: uncapped && { ...uncapped, most: cap, mostRate: null }, cost: 0, atMost };
  const spread = outcomes && uncapped && cappedSpread(outcomes, uncapped, cap, budget);
  return { spread, cost: spread && Math.max(0, uncappedMean(round) - spread.mean), atMost };
}

/** A mode's exact figures: by algebra where every mechanic has it, and otherwise by enumerating each kind of spin. */
export async function solve(
  math: GameMath,
  mode: Mode,
  effort: Effort,
  run: BlockRunner,
  onProgress?: (fraction: number) => void,
): Promise<Solution> {
  const stake = stakeOf(math, mode);
  const reason = whyNotExact(math);
  if (reason) throw new GameError(`This game has no exact figures: ${reason}. Use "simulate".`);
  const unit = unitOf(math);
  const cap = toAmount(math.cap, unit);
  const thorough = budgetOf(STEPS.thorough);
  const attempt = (figures: RoundFigures, method: Solution['method'], budget: Budget) => {
    const round = checked(math, figures);
    return { round, method, ...underCap(round, cap, stake, budget) };
  };

  const solver = hasAlgebra(math) ? solverFor(math) : undefined;
  const quick = budgetOf(effort === 'rtp' ? 0 : STEPS.quick);
  let found = solver && attempt(solver(math.reels, mode, quick), 'algebra', quick);
  const isSlow = mechanicsOf(math).some(({ algebra }) => algebra?.(math, '').isSlowToMerge);
  const wantsAll =
    effort === 'full' || (['usual', 'thorough'].includes(effort) && roundsAreEnumerable(math) && !isSlow);
  const wantsMore = wantsAll || effort === 'thorough' || (effort !== 'quick' && found?.cost === undefined);
  if (solver && found && !found.spread && wantsMore) {
    found = attempt(
      knownOutcomes(found.round) ? found.round : solver(math.reels, mode, thorough),
      'algebra',
      thorough,
    );
  }
  if (!found || (wantsAll && !knownOutcomes(found.round) && !whyNotEnumerable(math))) {
    found = attempt(await byEnumeration(math, mode, run, onProgress), 'enumeration', thorough);
  }

  const { round, method, spread, cost, atMost } = found;
  const { rtp: uncappedRtp, ...means } = meansOf(math, mode, round);
  const spins = [round.opening, ...round.featureSpins.map(({ spin }) => spin)];
  const isCutShort = changesBoard(math, 'refills') && spins.some(({ most }) => most >= cap);
  if (isCutShort && cost === undefined) {
    throw new GameError(
      'This game has no exact figures: one spin can tumble on to the cap, and its payouts are too many to add up. Use "simulate".',
    );
  }
  const sample = cost === undefined && effort !== 'quick' ? sampledCapCost(math, mode) : undefined;
  const unsure: CapCost = sample
    ? { method: 'simulated', value: sample.amount / stake, margin: sample.margin / stake }
    : { method: 'bound', atMost: atMost / stake };
  const outcomes = knownOutcomes(round);
  return {
    method,
    mode,
    states: stateCount(math.reels.base),
    rtp: uncappedRtp - (cost ?? 0) / stake,
    rtpIncludesCap: cost !== undefined,
    uncappedRtp: isCutShort ? null : uncappedRtp,
    capCost: isCutShort ? null : cost === undefined ? unsure : { method: 'exact', value: cost / stake },
    sigma: spread ? Math.sqrt(Math.max(0, spread.meanSquare - spread.mean ** 2)) / stake : null,
    // The cap changes neither whether a round wins, nor that it can be reached.
    hitRate: outcomes ? uncappedSpread(outcomes).hitRate : null,
    maxWin: outcomes ? Math.min(cap, uncappedSpread(outcomes).most) / unit : null,
    maxWinRate: spread?.mostRate ?? null,
    ...means,
  };
}

/** For tools that fall back on sampling: undefined where there are no exact figures. */
export async function solveIfCan(...problem: Parameters<typeof solve>): Promise<Solution | undefined> {
  try {
    return await solve(...problem);
  } catch (error) {
    if (error instanceof GameError) return undefined;
    throw error;
  }
}
