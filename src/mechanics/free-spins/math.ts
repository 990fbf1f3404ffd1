import {
  type Algebra,
  type Counted,
  type CountRules,
  countReading,
  defineMechanic,
  type GameMath,
  landedCount,
  paytable,
  type Report,
  type SpinsFeature,
  type Table,
} from '../../mechanic/index.ts';
import { endlessWarnings, refuseEndless } from './endless.ts';
import rules from './rules.ts';
import { faults, settings, triggers } from './schema.ts';
import {
  type Award,
  awardsOf,
  freeSpinFactor,
  MOST_FREE_SPINS,
  settingsOf,
  spinsByCount,
  tooManySpins,
  usualSpins,
} from './settings.ts';
import * as sounds from './sounds.ts';

export type * from './rules.ts';
export type * from './schema.ts';

/** Longer features are counted with these. */
const LONGEST = 60;

/** How often each count of scatters awards spins, where the spins go by count. */
function awardTable(math: GameMath, { perRound }: Counted): Table {
  const settings = settingsOf(math);
  const rowsOf = (award: Award | undefined, when: string, counter: string): Table['rows'] =>
    spinsByCount(award, math)
      .map((spins, count) => ({ spins, count, odds: perRound(counter, count) }))
      .filter(({ odds }) => odds.value > 0)
      .map(({ spins, count, odds }) => [`${count} × ${settings.symbol} ${when}`, String(spins), odds]);
  const isByCount = [settings, settings.retrigger].some((award) => awardsOf(award).length > 1);
  return {
    id: 'free-spin-awards',
    title: 'Free spins by count',
    note: 'How many rounds pass for each board that awards that many spins.',
    columns: ['Scatters', 'Free spins', 'Odds'],
    rows: isByCount
      ? [
          ...rowsOf(settings, 'in the base game', 'startingScatters'),
          ...rowsOf(settings.retrigger, 'in a free spin', 'addingScatters'),
        ]
      : [],
  };
}

function report(math: GameMath): Report {
  const counts = math.board.reels * math.board.rows + 1;
  return {
    counters: { freeSpins: LONGEST + 1, startingScatters: counts, addingScatters: counts },
    tables: (counted) => [
      awardTable(math, counted),
      {
        id: 'feature-lengths',
        title: 'Free spins played in a feature',
        columns: ['Free spins', 'Odds'],
        rows: counted.lengthRows('freeSpins'),
      },
    ],
  };
}

function algebra(math: GameMath, feature: string): Algebra {
  const settings = settingsOf(math);
  const isFree = feature === rules.name;
  const symbol = paytable(math).findIndex(({ id }) => id === settings.symbol);
  const spins = spinsByCount(isFree ? settings.retrigger : settings, math);
  const factor = freeSpinFactor(math);
  return {
    readings: () => [
      countReading(
        (window) => landedCount(window, symbol),
        (count) => ({ spins: spins[count] ?? 0 }),
      ),
    ],
    ...(factor && { winFactor: isFree ? factor : () => 1 }),
  };
}

function countRules(math: GameMath, feature: string): CountRules {
  const settings = settingsOf(math);
  const isFree = feature === rules.name;
  return {
    winFactor: isFree ? freeSpinFactor(math) : undefined,
    spins: {
      symbol: paytable(math).findIndex(({ id }) => id === settings.symbol),
      byCount: spinsByCount(isFree ? settings.retrigger : settings, math),
      limit: { most: MOST_FREE_SPINS, message: tooManySpins(settings) },
      hasRunningMultiplier: settings.runningMultiplier ?? false,
    },
  };
}

function spinsFeature(math: GameMath): SpinsFeature {
  const settings = settingsOf(math);
  const { retrigger, symbols, unmultiplied, multiplier = 1 } = settings;
  const awardsAlike = spinsByCount(settings, math).join() === spinsByCount(retrigger, math).join();
  const isLikeBase = awardsAlike && !math.reels.free && !symbols && !unmultiplied;
  return { bought: usualSpins(settings), baseSpinTimes: isLikeBase ? multiplier : undefined };
}

export default defineMechanic({
  ...rules,
  title: 'Free spins',
  cues: Object.values(sounds).map(({ name }) => name),
  schema: { settings },
  reelSet: 'free',
  triggers,
  takesSpins: true,
  faults,
  algebra,
  countRules,
  spinsFeature,
  checkStrips: refuseEndless,
  urgentWarnings: endlessWarnings,
  report,
});
