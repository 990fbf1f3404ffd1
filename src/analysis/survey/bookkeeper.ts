import type { GameMath } from '../../engine/game.ts';
import type { Grid } from '../../engine/holdwin/grid.ts';
import type { Ledger } from '../../engine/ledger.ts';
import type { Play } from '../../engine/play.ts';
import { unpackCounts } from '../../engine/reel-set.ts';
import { bandOf } from './bands.ts';
import { Counter } from './counter.ts';
import { LONGEST, SOURCES, type Subjects } from './subjects.ts';

const [WINS, MULTIPLIERS, SCATTERS, FEATURE] = [0, 1, 2, 3];

function countersFor(
  { ids, combinations, bands, scenarios, tiers, watched, cells }: Subjects,
  lines: number,
) {
  return {
    sources: new Counter(SOURCES.length),
    symbolPays: new Counter(ids.length),
    symbolBasePays: new Counter(ids.length),
    symbolFeaturePays: new Counter(ids.length),
    combinations: new Counter(combinations.length),
    lines: new Counter(lines),
    bandRounds: new Counter(bands.length),
    bandPays: new Counter(bands.length),
    scenarios: new Counter(scenarios.length),
    tiers: new Counter(tiers.length),
    baseChains: new Counter(LONGEST.chain + 1),
    freeChains: new Counter(LONGEST.chain + 1),
    featureLengths: new Counter(LONGEST.feature + 1),
    /** At `index in watched * (cells + 1) + count`. */
    visible: new Counter(watched.length * (cells + 1)),
    /** The square of the payout, whose own spread gives σ its interval. */
    squaredPayout: new Counter(1),
  };
}

export type CounterName = keyof ReturnType<typeof countersFor>;

/** Sorts what the rules report into counters. Where the cap cuts a spin's win, its parts shrink alike. */
export class Bookkeeper implements Ledger {
  readonly counters: Record<CounterName, Counter>;
  private readonly all: Counter[];
  private readonly play: Play;
  private readonly subjects: Subjects;
  /** The combination of a win, and of a scatter win, at `symbol * payStride + count`. */
  private readonly slots: Record<'wins' | 'scatters', Int32Array>;
  /** This spin's amounts so far, by symbol. */
  private readonly wins: Float64Array;
  private readonly scatters: Float64Array;
  private readonly landed: Int32Array;
  private won = 0;
  private scattered = 0;
  private banked = 0;
  private tumbles = 0;

  constructor(play: Play, math: GameMath, subjects: Subjects) {
    const { length } = subjects.ids;
    const { payStride } = play.rules;
    const slotsOf = (scatter: boolean): Int32Array =>
      Int32Array.from({ length: length * payStride }, (_, at) =>
        subjects.combinations.findLastIndex(
          ({ symbol, count, kind }) =>
            symbol === Math.floor(at / payStride) && count <= at % payStride && (kind !== 'win') === scatter,
        ),
      );
    this.play = play;
    this.subjects = subjects;
    this.counters = countersFor(subjects, math.lines?.length ?? 0);
    this.all = Object.values(this.counters).filter((counter) => counter !== this.counters.visible);
    this.slots = { wins: slotsOf(false), scatters: slotsOf(true) };
    this.wins = new Float64Array(length);
    this.scatters = new Float64Array(length);
    this.landed = new Int32Array(length);
  }

  win(symbol: number, count: number, amount: number, line: number): void {
    this.wins[symbol] = (this.wins[symbol] ?? 0) + amount;
    this.won += amount;
    this.counters.combinations.add(this.slots.wins[symbol * this.play.rules.payStride + count] ?? 0);
    if (line >= 0) this.counters.lines.add(line);
  }

  scatterWin(symbol: number, count: number, amount: number): void {
    this.scatters[symbol] = amount;
    this.scattered += amount;
    this.counters.combinations.add(this.slots.scatters[symbol * this.play.rules.payStride + count] ?? 0);
  }

  spinBanked(): void {
    const { tally, spinWin } = this.play;
    if (spinWin === 0) return;
    const { counters, wins, scatters, won, scattered } = this;
    const kept = (tally.payout - this.banked) / spinWin;
    const factor = won > 0 ? (spinWin - scattered) / won : 0;
    for (let symbol = 0; symbol < wins.length; symbol++) {
      const amount = (wins[symbol] ?? 0) * factor + (scatters[symbol] ?? 0);
      if (amount === 0) continue;
      this.credit(symbol, kept * amount);
      wins[symbol] = 0;
      scatters[symbol] = 0;
    }
    if (tally.feature) counters.sources.add(FEATURE, kept * spinWin);
    else {
      counters.sources.add(WINS, kept * won);
      counters.sources.add(MULTIPLIERS, kept * (spinWin - scattered - won));
      counters.sources.add(SCATTERS, kept * scattered);
    }
    if (won > 0)
      (tally.feature ? counters.freeChains : counters.baseChains).add(tally.tumbles - this.tumbles);
    this.won = 0;
    this.scattered = 0;
    this.banked = tally.payout;
    this.tumbles = tally.tumbles;
  }

  respinsEnded(grid: Grid, respins: number): void {
    this.counters.featureLengths.add(respins);
    this.subjects.tiers.forEach((tier, slot) => {
      const shown = grid.some((column) => column.some((coin) => coin?.kind === 'tier' && coin.tier === tier));
      if (shown) this.counters.tiers.add(slot);
    });
  }

  /** Call it after the base spin, and before a feature lands other boards. */
  countLanding(): void {
    const { watched, cells } = this.subjects;
    const { visible } = this.counters;
    if (watched.length === 0) return;
    unpackCounts(this.play.rules.base.reelSet, this.play.packedCounts, this.landed);
    for (let index = 0; index < watched.length; index++) {
      visible.add(index * (cells + 1) + (this.landed[watched[index] ?? 0] ?? 0));
    }
    visible.endRound();
  }

  endRound(): void {
    const { tally, rules } = this.play;
    const { counters, subjects } = this;
    const { payout } = tally;
    if (payout === 0 && !tally.feature) {
      counters.bandRounds.add(0);
      counters.bandRounds.endRound();
      return;
    }
    if (rules.hold) {
      this.credit(rules.hold.symbol, payout - this.banked);
      counters.sources.add(FEATURE, payout - this.banked);
    }
    if (tally.freeSpins > 0) counters.featureLengths.add(tally.freeSpins);
    const band = bandOf(subjects.bands, payout);
    counters.bandRounds.add(band);
    counters.bandPays.add(band, payout);
    counters.squaredPayout.add(0, payout * payout);
    for (let slot = 0; slot < subjects.scenarios.length; slot++) {
      if (subjects.scenarios[slot]?.[1](tally)) counters.scenarios.add(slot);
    }
    for (const counter of this.all) counter.endRound();
    this.banked = 0;
    this.tumbles = 0;
  }

  private credit(symbol: number, amount: number): void {
    const { symbolPays, symbolBasePays, symbolFeaturePays } = this.counters;
    symbolPays.add(symbol, amount);
    (this.play.tally.feature ? symbolFeaturePays : symbolBasePays).add(symbol, amount);
  }
}
