import type { GameMath, Mode } from '../../engine/game.ts';
import { GameError } from '../../engine/game-error.ts';
import { openingOf } from '../../engine/modes.ts';
import { boughtSpins, featureOf } from '../exact/methods.ts';
import { type CountedSpin, countedSpin } from './counted-spin.ts';
import type { BulkRandom, SplitRound } from './split-round.ts';

/** Rounds by the mechanics' `countRules`, where all have them. `math` is as the mode plays it. */
export function countedRound(math: GameMath, mode: Mode, random: BulkRandom): SplitRound | undefined {
  const feature = featureOf(math);
  const base = countedSpin(math, '', math.reels.base);
  const during =
    base && feature
      ? countedSpin(math, feature.name, math.reels[feature.reelSet ?? ''] ?? math.reels.base)
      : base;
  if (!base || !during) return undefined;
  return new CountedRound(
    base,
    during,
    openingOf(math, mode) === 'buy' ? boughtSpins(math, mode) : 0,
    random,
  );
}

class CountedRound implements SplitRound {
  readonly isCounted = true;
  readonly tally = { payout: 0, feature: false };
  private readonly base: CountedSpin;
  private readonly during: CountedSpin;
  private readonly bought: number;
  private readonly random: BulkRandom;
  private readonly stops: Int32Array;
  private baseWin = 0;
  private spins = 0;

  constructor(base: CountedSpin, during: CountedSpin, bought: number, random: BulkRandom) {
    this.base = base;
    this.during = during;
    this.bought = bought;
    this.random = random;
    this.stops = new Int32Array(base.reels.lengths.length);
  }

  open(landing?: Int32Array): boolean {
    const { base, tally } = this;
    const { cap } = base.rules;
    base.reels.refills = 0;
    tally.feature = false;
    if (this.bought > 0) {
      tally.payout = 0;
      this.spins = this.bought;
      return true;
    }
    this.baseWin = landing
      ? base.playIfWon(landing, this.random)
      : base.play(this.drawStops(base), this.random);
    tally.payout = Math.min(cap, this.baseWin);
    this.spins = base.spinsWon();
    return this.spins > 0 && tally.payout < cap;
  }

  meanPayout(): number {
    return this.base.meanPayout(this.tally.payout);
  }

  cut(): number {
    return this.baseWin - this.tally.payout;
  }

  finish(): void {
    this.playSpins(this.base.rules.cap);
  }

  /** Whether the cap is reached depends on the luck. So for a mean of 0, the spins go on beyond it. */
  finishWithLuck(): number {
    this.playSpins(Number.POSITIVE_INFINITY);
    return this.during.luck;
  }

  private playSpins(enough: number): void {
    const { during, tally, random } = this;
    const { cap, spins: rules } = during.rules;
    if (rules === undefined) return;
    during.startFeature(rules.hasRunningMultiplier);
    during.reels.refills = this.base.reels.refills;
    let { payout } = tally;
    for (let number = 1, { spins } = this; number <= spins && payout < enough; number++) {
      if (number > rules.limit.most) {
        if (payout >= cap) break;
        throw new GameError(rules.limit.message);
      }
      // Spins beyond the cap are no part of the round, so its limit is not theirs.
      if (payout >= cap) during.reels.refills = 0;
      payout += during.play(this.drawStops(during), random);
      if (number === this.spins) during.addLuckOfOrder();
      spins += during.spinsWon();
    }
    tally.payout = Math.min(cap, payout);
    tally.feature = true;
  }

  private drawStops({ reels }: CountedSpin): Int32Array {
    this.random.belowEach(reels.lengths, this.stops);
    return this.stops;
  }
}
