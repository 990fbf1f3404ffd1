import {
  type Algebra,
  countReading,
  defineMechanic,
  type Finding,
  type GameMath,
  inMath,
  landedCount,
  type MathFile,
  paytable,
  type Report,
  TABLE_DRAWN,
  type TableRow,
  toAmount,
  unitOf,
  usualSpinsOf,
} from '../../mechanic/index.ts';
import rules from './rules.ts';
import { faults, PATH, type PrizeEntry, settings, TABLE } from './schema.ts';
import { possiblePrizes, settingsOf } from './settings.ts';
import * as sounds from './sounds.ts';

export type * from './rules.ts';
export type * from './schema.ts';

/** What `pick` finds in each prize that can be won, given the keys that lead to it. */
function gathered<Found>(
  math: MathFile,
  pick: (prize: PrizeEntry, path: Finding['path']) => Found | undefined,
): Found[] {
  return settingsOf(math).prizes.flatMap((prize, index) => {
    const found = prize.weight > 0 ? pick(prize, [...TABLE, index]) : undefined;
    return found === undefined ? [] : [found];
  });
}

function describe({ amount, jackpot, feature, spins }: PrizeEntry): string {
  if (feature) return spins ? `${feature}, ${spins} spins` : feature;
  return jackpot ? `${jackpot}, ${amount}×` : `${amount}×`;
}

function totalWeight(prizes: readonly PrizeEntry[]): number {
  return prizes.reduce((sum, { weight }) => sum + weight, 0);
}

function report(math: GameMath): Report {
  const prizes = possiblePrizes(math);
  return {
    counters: { prizes: prizes.length },
    tables: ({ perRound }) => [
      {
        id: 'prizes',
        title: 'Prizes',
        note: 'The chance is that of the weights. The odds are how many rounds pass for each such prize.',
        columns: ['Prize', 'Chance', 'Odds'],
        rows: prizes.map((prize, slot) => [
          describe(prize),
          { value: prize.weight / totalWeight(prizes), margin: 0, unit: 'percent' },
          perRound('prizes', slot),
        ]),
      },
    ],
  };
}

function algebra(math: GameMath, feature: string): Algebra {
  const { symbol: id, count } = settingsOf(math);
  const symbol = paytable(math).findIndex((row) => row.id === id);
  const trigger = countReading(
    (window) => landedCount(window, symbol),
    (shown) => ({ spins: shown >= count ? TABLE_DRAWN : 0 }),
  );
  return { readings: () => (feature === '' ? [trigger] : []) };
}

/** It is asked only of a game whose one other feature, if any, is a number of spins. */
function tableFeature(math: GameMath): TableRow[] {
  const prizes = possiblePrizes(math);
  return prizes.map(({ amount = 0, feature, spins, weight }) => ({
    chance: weight / totalWeight(prizes),
    win: toAmount(amount, unitOf(math)),
    spins: feature === undefined ? 0 : (spins ?? usualSpinsOf(math)),
  }));
}

function* warnings(math: GameMath): Generator<Finding> {
  for (const [index, { weight }] of settingsOf(math).prizes.entries()) {
    if (weight > 0) continue;
    const cause = 'is 0, so this prize is never dealt or shown. Give it a weight, or remove it';
    yield inMath('unreachable', [...TABLE, index, 'weight'], cause);
  }
}

export default defineMechanic({
  ...rules,
  title: 'Prize',
  cues: Object.values(sounds).map(({ name }) => name),
  schema: { settings },
  triggers(math) {
    const { symbol, count } = settingsOf(math);
    return [{ symbol, count, path: [...PATH, 'count'], reelSet: 'base' }];
  },
  starts: (math) =>
    gathered(math, ({ feature, spins }, path) =>
      feature === undefined ? undefined : { feature, spins, path },
    ),
  tiers: (math) =>
    gathered(math, ({ jackpot, amount }, path) =>
      jackpot && amount ? { name: jackpot, multiple: amount, path } : undefined,
    ),
  prizes: (math) =>
    gathered<[Finding['path'], number]>(math, ({ amount }, path) =>
      amount ? [[...path, 'amount'], amount] : undefined,
    ),
  hasJackpots: (math) => possiblePrizes(math).some(({ jackpot }) => jackpot),
  faults,
  warnings,
  art: () => ['pick/closed', 'pick/open', 'wheel/segment', 'wheel/rim', 'wheel/hub', 'wheel/pointer'],
  sharedPictures: ({ features: { prize } }) =>
    prize ? { [prize.symbol]: prize.show === 'pick' ? 'chest' : 'wheel' } : {},
  algebra,
  tableFeature,
  report,
});
