import { changesBoard, mechanicsOf } from '../../engine/config/mechanic.ts';
import { mathInMode } from '../../engine/config/mode-math.ts';
import type { GameMath, Mode } from '../../engine/game.ts';
import { GameError } from '../../engine/game-error.ts';
import { heightChances } from '../../engine/heights.ts';
import { checkMode } from '../../engine/modes.ts';
import { toAmount } from '../../engine/money.ts';
import { unitOf } from '../../engine/paytable.ts';
import type { BlockRunner } from '../blocks.ts';
import { type Budget, budgetOf, STEPS } from './budget.ts';
import { solverFor } from './by-algebra.ts';
import { byEnumeration } from './by-enumeration.ts';
import { capCostBound } from './cap-bound.ts';
import { sampledCapCost } from './cap-sample.ts';
import { cappedSpread } from './capped-spread.ts';
import { countedFigures, MOST_COUNTED_STATES } from './counted.ts';
import {
  featureOf,
  hasAlgebra,
  roundsAreEnumerable,
  stateCount,
  stopsDecideRounds,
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

/** Whether `meansSolver` can solve the game as it is. */
export function hasMeans(math: GameMath): boolean {
  try {
    return hasAlgebra(math) && meansSolver(math)(math.reels, 'base').rtp >= 0;
  } catch (error) {
    if (error instanceof GameError) return false;
    throw error;
  }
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

type Progress = (fraction: number) => void;

interface Found extends UnderCap {
  round: RoundFigures;
  method: Solution['method'];
}

/** Tries the cheapest way first, and the dearer ones only for what is still missing and wanted. */
async function find(
  math: GameMath,
  mode: Mode,
  effort: Effort,
  run: BlockRunner,
  onProgress?: Progress,
): Promise<Found> {
  const attempt = (figures: RoundFigures, method: Found['method'], budget: Budget): Found => {
    const round = checked(math, figures);
    return {
      round,
      method,
      ...underCap(round, toAmount(math.cap, unitOf(math)), stakeOf(math, mode), budget),
    };
  };
  const thorough = budgetOf(STEPS.thorough);
  const enumerate = async (): Promise<Found> =>
    attempt(await byEnumeration(math, mode, run, onProgress), 'enumeration', thorough);
  if (!hasAlgebra(math)) return enumerate();

  const solver = solverFor(math);
  const quick = budgetOf(effort === 'rtp' ? 0 : STEPS.quick);
  const first = attempt(solver(math.reels, mode, quick), 'algebra', quick);
  const isSlow = mechanicsOf(math).some(({ algebra }) => algebra?.(math, '').isSlowToMerge);
  const wantsAll = effort === 'full' || (effort !== 'rtp' && roundsAreEnumerable(math) && !isSlow);
  const wantsMore = wantsAll || effort === 'thorough' || first.cost === undefined;
  if (first.spread || effort === 'quick' || !wantsMore) return first;

  const second = attempt(
    knownOutcomes(first.round) ? first.round : solver(math.reels, mode, thorough),
    'algebra',
    thorough,
  );
  return wantsAll && !knownOutcomes(second.round) && !whyNotEnumerable(math) ? enumerate() : second;
}

function capCostOf(math: GameMath, mode: Mode, effort: Effort, { cost, atMost }: Found): CapCost {
  const stake = stakeOf(math, mode);
  if (cost !== undefined) return { method: 'exact', value: cost / stake };
  const sample = effort === 'quick' ? undefined : sampledCapCost(math, mode);
  return sample
    ? { method: 'simulated', value: sample.amount / stake, margin: sample.margin / stake }
    : { method: 'bound', atMost: atMost / stake };
}

/** A mode's exact figures: by algebra where every mechanic has it, and otherwise by enumerating each kind of spin. */
export async function solve(
  whole: GameMath,
  mode: Mode,
  effort: Effort,
  run: BlockRunner,
  onProgress?: Progress,
): Promise<Solution> {
  const math = mathInMode(whole, mode);
  const stake = stakeOf(math, mode);
  const reason = whyNotExact(math);
  if (reason) throw new GameError(`This game has no exact figures: ${reason}. Use "simulate".`);
  const found = await find(math, mode, effort, run, onProgress);
  const { round, method, spread, cost } = found;
  const unit = unitOf(math);
  const cap = toAmount(math.cap, unit);
  const spins = [round.opening, ...round.featureSpins.map(({ spin }) => spin)];
  const isCutShort = changesBoard(math, 'refills') && spins.some(({ most }) => most >= cap);
  if (isCutShort && cost === undefined) {
    throw new GameError(
      'This game has no exact figures: one spin can tumble on to the cap, and its payouts are too many to add up. Use "simulate".',
    );
  }

  const { rtp: uncappedRtp, ...means } = meansOf(math, mode, round);
  const states = stateCount(math.reels.base) * heightChances(math.board, 0).length ** math.board.reels;
  const outcomes = knownOutcomes(round);
  const uncapped = outcomes && uncappedSpread(outcomes);
  const figures =
    outcomes && stopsDecideRounds(math) && states <= MOST_COUNTED_STATES
      ? countedFigures(outcomes.opening, states, cap, unit, checkMode(math, mode).cost)
      : {
          rtp: uncappedRtp - (cost ?? 0) / stake,
          sigma: spread ? Math.sqrt(Math.max(0, spread.meanSquare - spread.mean ** 2)) / stake : null,
          // The cap changes neither whether a round wins, nor that it can be reached.
          hitRate: uncapped?.hitRate ?? null,
          maxWin: uncapped ? Math.min(cap, uncapped.most) / unit : null,
          maxWinRate: spread?.mostRate ?? null,
        };
  return {
    method,
    mode,
    states,
    ...figures,
    rtpIncludesCap: cost !== undefined,
    uncappedRtp: isCutShort ? null : cost === 0 ? figures.rtp : uncappedRtp,
    capCost: isCutShort ? null : capCostOf(math, mode, effort, found),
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
