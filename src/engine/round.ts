import { lowestBit } from './counts.ts';
import type { Mode } from './game.ts';
import { GameError } from './game-error.ts';
import type { FeatureStart } from './hooks.ts';
import {
  type CoreState,
  NO_RESPIN,
  NOT_RUNNING,
  type RoundState,
  setFeature,
  setMode,
} from './round-state.ts';
import { playSpin, respinAskedBy, spinAgain } from './spin.ts';
import { clearTally, type Tally } from './tally.ts';

/** Plays a whole round. The tally that it returns is overwritten by the next one. */
export function playRound(round: RoundState, mode: Mode): Tally {
  if (openRound(round, mode)) playFeatures(round);
  round.events?.push({ type: 'end', payout: round.tally.payout, capped: round.tally.capped });
  return round.tally;
}

/** The first half of a round: the base spin or the purchase. Returns whether a feature or a respin follows. */
export function openRound(round: RoundState, mode: Mode): boolean {
  const { core, tally } = round;
  if (core.isTallied) clearTally(tally, core.counters);
  core.isTallied = false;
  core.queued = 0;
  core.respinBy = NO_RESPIN;
  round.respin = 0;
  // A feature that ended in an error has not put the base game back.
  if (round.feature !== '') setFeature(round, '');
  round.runningMultiplier = NOT_RUNNING;
  if (mode !== core.mode.mode) setMode(round, mode);
  if (core.mode.feature !== undefined) queueFeature(round, core.mode.feature, core.mode.spins);
  else if (playSpin(round, core.baseReels)) queueSequels(round, 1);
  return core.queued !== 0 || core.respinBy !== NO_RESPIN;
}

/** Notes the features that a spin of the base game has triggered, and whether the respin with this number is to follow. */
function queueSequels(round: RoundState, respin: number): void {
  const { core, tally } = round;
  const { features } = core.hooks;
  for (let index = 0; index < features.length && !tally.capped; index++) {
    if (features[index]?.isTriggered()) enqueue(core, index).isTriggered = true;
  }
  core.respinBy = respinAskedBy(round, respin);
}

function enqueue(core: CoreState, index: number): FeatureStart {
  const start = core.starts[index] ?? core.start;
  if ((core.queued & (1 << index)) === 0) {
    start.isTriggered = false;
    start.isAwarded = false;
    start.spins = 0;
  }
  core.queued |= 1 << index;
  return start;
}

/** Has the feature of the named mechanic played, once the feature in hand is over. `spins` is for one that `takesSpins`. */
export function queueFeature({ core }: RoundState, name: string, spins = 0): void {
  const { features } = core.hooks;
  let index = features.length - 1;
  while (index >= 0 && core.mechanics[features[index]?.mechanic ?? 0]?.name !== name) index--;
  if (index < 0) throw new GameError(`This game has no ${name} feature to start.`);
  const start = enqueue(core, index);
  start.isAwarded ||= spins === 0;
  start.spins += spins;
}

/** Gives the running feature more spins. It takes them, and tells the player, once the spin in hand is over. */
export function addSpins({ core, feature: name }: RoundState, spins: number): void {
  const { features } = core.hooks;
  let index = features.length - 1;
  while (index >= 0 && core.mechanics[features[index]?.mechanic ?? 0]?.name !== name) index--;
  const add = features[index]?.addSpins;
  if (!add) throw new GameError('A mechanic added spins while no feature that takes them was playing.');
  add(spins);
}

/** A feature that plays spins calls this once, after its first event and before its first spin. */
export function openFeature({ core }: RoundState): void {
  core.hooks.featureOpened?.();
}

/** The second half. Analysis plays it many times from one opening, since features hold most of the variance. */
export function playFeatures(round: RoundState): void {
  const { core, tally } = round;
  core.isTallied = true;
  playQueued(round, core.mode.feature !== undefined);
  // A feature starts from the board that triggered it, so a respin waits until it is over.
  for (let respin = 1; core.respinBy !== NO_RESPIN && !tally.capped; respin++) {
    round.ledger?.featureStarted(core.respinBy);
    spinAgain(round, core.baseReels, respin);
    queueSequels(round, respin + 1);
    playQueued(round, false);
  }
}

function playQueued(round: RoundState, isFirstBought: boolean): void {
  const { core, tally } = round;
  for (let isBought = isFirstBought; core.queued !== 0 && !tally.capped; isBought = false) {
    tally.feature = true;
    const index = lowestBit(core.queued);
    const feature = core.hooks.features[index];
    core.queued &= core.queued - 1;
    round.ledger?.featureStarted(feature?.mechanic ?? 0);
    setFeature(round, core.mechanics[feature?.mechanic ?? 0]?.name ?? '');
    // A copy, since the feature may be queued again while it plays.
    feature?.play(isBought, Object.assign(core.start, core.starts[index]));
    setFeature(round, '');
    round.runningMultiplier = NOT_RUNNING;
  }
}
