import { GameError } from '../../engine/game-error.ts';
import type { Ledger } from '../../engine/ledger.ts';
import { unpackCounts } from '../../engine/reel-set.ts';
import type { RoundState } from '../../engine/round-state.ts';
import { bandOf } from './bands.ts';
import { Counter, type Totals } from './counter.ts';
import type { Subjects } from './subjects.ts';

const NO_FEATURE = -1;
const SIZES_PER_DOUBLING = 6;

function countersFor({ ids, sources, combinations, bands, scenarios, watched, cells }: Subjects) {
  return {
    sources: new Counter(sources.length),
    symbolPays: new Counter(ids.length),
    symbolBasePays: new Counter(ids.length),
    symbolFeaturePays: new Counter(ids.length),
    combinations: new Counter(combinations.length),
    combinationPays: new Counter(combinations.length),
    bandRounds: new Counter(bands.length),
    bandPays: new Counter(bands.length),
    scenarios: new Counter(scenarios.length),
    /** At `index in watched * (cells + 1) + count`. */
    visible: new Counter(watched.length * (cells + 1)),
    /** The square of the payout, whose own spread gives σ its interval. */
    squaredPayout: new Counter(1),
    /** Payouts again, by far finer steps than the bands. */
    payoutSizes: new Counter(Math.ceil(SIZES_PER_DOUBLING * Math.log2(bands.at(-1)?.most ?? 1)) + 1),
  };
}

/** One of the survey's own counters, or one that a mechanic's report declares. */
export type CounterName = keyof ReturnType<typeof countersFor> | `mechanic:${string}`;

/** Sorts what the rules report into counters. Where the cap cuts a spin's win, its parts shrink alike. */
export class Bookkeeper implements Ledger {
  private readonly counters: ReturnType<typeof countersFor>;
  private readonly ofMechanics: Map<string, Counter>;
  private readonly perRound: Counter[];
  private readonly round: RoundState;
  private readonly subjects: Subjects;
  private readonly evaluator: number;
  /** The combination of a win, and of a side win, at `symbol * payStride + count`. */
  private readonly slots: Record<'wins' | 'sides', Int32Array>;
  /** This spin's amounts so far, by symbol and by mechanic. */
  private readonly wins: Float64Array;
  private readonly sides: Float64Array;
  private readonly sources: Float64Array;
  /** And by combination, with the slots that are not 0. */
  private readonly paid: Float64Array;
  private readonly paidSlots: number[] = [];
  private readonly landed: Int32Array;
  private won = 0;
  private wonAside = 0;
  private banked = 0;
  private feature = NO_FEATURE;

  constructor(round: RoundState, subjects: Subjects) {
    const { length } = subjects.ids;
    const { payStride } = round;
    const slotsOf = (isSide: boolean): Int32Array =>
      Int32Array.from({ length: length * payStride }, (_, at) =>
        subjects.combinations.findLastIndex(
          ({ symbol, count, kind }) =>
            symbol === Math.floor(at / payStride) && count <= at % payStride && (kind !== 'win') === isSide,
        ),
      );
    this.round = round;
    this.subjects = subjects;
    this.evaluator = subjects.sources.findIndex(({ isEvaluator }) => isEvaluator);
    this.counters = countersFor(subjects);
    this.ofMechanics = new Map(
      subjects.sources.flatMap(({ counters = {} }) =>
        Object.entries(counters).map(([name, slots]) => [name, new Counter(slots)] as const),
      ),
    );
    this.perRound = [...Object.values(this.counters), ...this.ofMechanics.values()].filter(
      (counter) => counter !== this.counters.visible,
    );
    this.slots = { wins: slotsOf(false), sides: slotsOf(true) };
    this.wins = new Float64Array(length);
    this.sides = new Float64Array(length);
    this.sources = new Float64Array(subjects.sources.length);
    this.paid = new Float64Array(subjects.combinations.length);
    this.landed = new Int32Array(length);
  }

  /** By counter name. */
  totals(): Map<string, Totals> {
    const ofMechanics = [...this.ofMechanics].map(
      ([name, counter]) => [`mechanic:${name}`, counter] as const,
    );
    return new Map(
      [...Object.entries(this.counters), ...ofMechanics].map(([name, { totals }]) => [name, totals]),
    );
  }

  win(symbol: number, count: number, amount: number): void {
    this.wins[symbol] = (this.wins[symbol] ?? 0) + amount;
    this.won += amount;
    this.countCombination(this.slots.wins[symbol * this.round.payStride + count] ?? 0, amount);
  }

  sideWin(symbol: number, count: number, amount: number): void {
    this.sides[symbol] = (this.sides[symbol] ?? 0) + amount;
    this.wonAside += amount;
    this.countCombination(this.slots.sides[symbol * this.round.payStride + count] ?? 0, amount);
  }

  count(name: string, slot: number): void {
    const counter = this.ofMechanics.get(name);
    if (!counter) throw new GameError(`A mechanic counts "${name}", and its report has no such counter.`);
    counter.add(slot);
  }

  added(mechanic: number, amount: number): void {
    this.sources[mechanic] = (this.sources[mechanic] ?? 0) + amount;
  }

  spinBanked(): void {
    const { tally, spinWin } = this.round;
    if (spinWin === 0 && this.won === 0) return;
    const { counters, wins, sides, sources, won, feature } = this;
    const kept = spinWin > 0 ? (tally.payout - this.banked) / spinWin : 0;
    const factor = won > 0 ? (spinWin - this.wonAside) / won : 0;
    for (let symbol = 0; symbol < wins.length; symbol++) {
      const amount = kept * ((wins[symbol] ?? 0) * factor + (sides[symbol] ?? 0));
      this.credit(symbol, amount, this.round.feature !== '');
      wins[symbol] = 0;
      sides[symbol] = 0;
    }
    for (let slot = this.paidSlots.pop(); slot !== undefined; slot = this.paidSlots.pop()) {
      const isSide = this.subjects.combinations[slot]?.kind !== 'win';
      counters.combinationPays.add(slot, kept * (this.paid[slot] ?? 0) * (isSide ? 1 : factor));
      this.paid[slot] = 0;
    }
    let found = spinWin;
    for (let mechanic = 0; mechanic < sources.length; mechanic++) {
      const amount = feature === NO_FEATURE ? (sources[mechanic] ?? 0) : 0;
      counters.sources.add(mechanic, kept * amount);
      found -= amount;
      sources[mechanic] = 0;
    }
    counters.sources.add(feature === NO_FEATURE ? this.evaluator : feature, kept * found);
    this.won = 0;
    this.wonAside = 0;
    this.banked = tally.payout;
  }

  featureStarted(mechanic: number): void {
    this.closeFeature();
    this.feature = mechanic;
  }

  /** Call it after the base spin, and before a feature lands other boards. */
  countLanding(): void {
    const { watched, cells } = this.subjects;
    const { visible } = this.counters;
    if (watched.length === 0) return;
    unpackCounts(this.round.reelSet, this.round.core.landedCounts, this.landed);
    for (let index = 0; index < watched.length; index++) {
      visible.add(index * (cells + 1) + (this.landed[watched[index] ?? 0] ?? 0));
    }
    visible.endRound();
  }

  endRound(): void {
    const { tally, core } = this.round;
    const { counters, subjects } = this;
    const { payout } = tally;
    if (!core.isTallied) {
      counters.bandRounds.add(0);
      counters.bandRounds.endRound();
      return;
    }
    this.closeFeature();
    const band = bandOf(subjects.bands, payout);
    counters.bandRounds.add(band);
    counters.bandPays.add(band, payout);
    counters.squaredPayout.add(0, payout * payout);
    counters.payoutSizes.add(Math.floor(SIZES_PER_DOUBLING * Math.log2(payout)), payout);
    for (let slot = 0; slot < subjects.scenarios.length; slot++) {
      if (subjects.scenarios[slot]?.[1](tally)) counters.scenarios.add(slot);
    }
    for (const counter of this.perRound) counter.endRound();
    this.banked = 0;
    this.feature = NO_FEATURE;
  }

  private countCombination(slot: number, amount: number): void {
    if (slot < 0) return;
    this.counters.combinations.add(slot);
    if (this.paid[slot] === 0) this.paidSlots.push(slot);
    this.paid[slot] = (this.paid[slot] ?? 0) + amount;
  }

  /** What a feature has banked outside any spin goes to the symbol that starts it. */
  private closeFeature(): void {
    const rest = this.round.tally.payout - this.banked;
    if (this.feature === NO_FEATURE || rest === 0) return;
    this.credit(this.subjects.sources[this.feature]?.trigger ?? 0, rest, true);
    this.counters.sources.add(this.feature, rest);
    this.banked += rest;
  }

  private credit(symbol: number, amount: number, isInFeature: boolean): void {
    if (amount === 0) return;
    const { symbolPays, symbolBasePays, symbolFeaturePays } = this.counters;
    symbolPays.add(symbol, amount);
    (isInFeature ? symbolFeaturePays : symbolBasePays).add(symbol, amount);
  }
}
