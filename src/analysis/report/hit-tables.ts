import { mechanicsOf, sidePaysOf } from '../../engine/config/mechanic.ts';
import type { GameMath, Strips } from '../../engine/game.ts';
import { paytable } from '../../engine/paytable.ts';
import { baseSpinMeans, solverFor } from '../exact/by-algebra.ts';
import { featureOf, hasAlgebra, stateCount } from '../exact/methods.ts';
import type { WinMean } from '../exact/spin.ts';
import { spinsPerRound } from '../exact/spread.ts';
import { spinDrawCount } from '../exact/substitutions.ts';
import { subjectsOf } from '../survey/subjects.ts';
import { type Entry, exactly, type Table } from './table.ts';
import { bestMoments, type ModeFindings } from './volatility-tables.ts';

/** Up to here a chance times the cycle is its count to well within `SLACK`. */
const MOST_STATES = 1e13;
const SLACK = 0.02;

const MULTIPLIED = 'with multipliers and before the cap';

/** One kind of spin, over all of its stops. */
interface Cycle {
  id: string;
  name: string;
  strips: Strips;
  wins: readonly WinMean[];
  /** How many such spins a round has, on average. */
  spins: number;
  /** What its wins' amounts take in. */
  basis: string;
  /** Chances of whole spins, by name. */
  more?: [name: string, chance: number | null | undefined][];
}

const isDrawn = (math: GameMath, feature: string): boolean =>
  math.board.weights !== undefined || spinDrawCount(math, feature) > 1;

function baseWins(math: GameMath, { survey, solution }: ModeFindings): Pick<Cycle, 'wins' | 'basis'> {
  const { ids, combinations } = subjectsOf(math);
  const isAlgebraic = mechanicsOf(math).every(
    ({ algebra, shortcuts }) => algebra ?? shortcuts?.spinWin === 'untouched',
  );
  if (isAlgebraic) return { wins: baseSpinMeans(math)?.wins ?? [], basis: MULTIPLIED };
  if (survey.method === 'exact') {
    const wins = combinations.map(({ symbol, count, kind, amount }, slot) => {
      const hits = (survey.totals.get('combinations')?.sums[slot] ?? 0) / survey.sums.rounds;
      return { symbol, count, isSide: kind !== 'win', hits, amount: hits * amount };
    });
    return { wins, basis: 'before multipliers and the cap' };
  }
  const wins = (solution?.combinations ?? [])
    .filter(({ feature }) => feature === 'base')
    .map((win) => ({ ...win, symbol: ids.indexOf(win.symbol), amount: win.rtp * survey.cost * survey.unit }));
  return { wins, basis: MULTIPLIED };
}

function baseCycle(math: GameMath, findings: ModeFindings): Cycle[] {
  const { survey, solution } = findings;
  if (survey.opening !== 'base' || isDrawn(math, '')) return [];
  const withoutFeature = solution?.featureRate === 0 ? solution.hitRate : undefined;
  const more: Cycle['more'] = [
    ['Any win', survey.method === 'exact' ? survey.sums.hits / survey.sums.rounds : withoutFeature],
    ['A feature starts', solution?.featureRate],
  ];
  return [
    { id: 'hits', name: 'base spin', strips: math.reels.base, spins: 1, more, ...baseWins(math, findings) },
  ];
}

function featureCycle(math: GameMath, { survey, solution }: ModeFindings): Cycle[] {
  const feature = featureOf(math);
  if (!solution || !feature || !hasAlgebra(math) || isDrawn(math, feature.name)) return [];
  const round = solverFor(math)(math.reels, survey.mode);
  const [kind, another] = round.featureSpins;
  const [spins] = spinsPerRound(round);
  if (!kind || another || !spins || solution.featureRate === 0) return [];
  const strips = math.reels.free ?? math.reels.base;
  return [{ id: 'feature-hits', name: 'free spin', strips, wins: kind.spin.wins, spins, basis: MULTIPLIED }];
}

/** Whole counts of each win, for those of a mode's spins that have them. `math` is the mode's. */
export function hitTables(math: GameMath, findings: ModeFindings): Table[] {
  const { cost, unit } = findings.survey;
  const ids = paytable(math).map(({ id }) => id);
  const whole = bestMoments(findings).rtp;
  const nameOf = ({ symbol, count, isSide }: WinMean): string => {
    const kind = sidePaysOf(math).find(({ id }) => id === ids[symbol])?.kind ?? 'scatter';
    return `${count} × ${ids[symbol]}${isSide ? ` (${kind})` : ''}`;
  };
  return [...baseCycle(math, findings), ...featureCycle(math, findings)].flatMap((cycle): Table[] => {
    const states = stateCount(cycle.strips);
    const isWhole = (chance: number): boolean =>
      Math.abs(chance * states - Math.round(chance * states)) < SLACK;
    const wins = cycle.wins
      .filter(({ hits }) => hits > 0)
      .sort((a, b) => a.symbol - b.symbol || Number(a.isSide) - Number(b.isSide) || a.count - b.count);
    if (states > MOST_STATES || wins.length === 0 || !wins.every(({ hits }) => isWhole(hits))) return [];
    const counted = (chance: number): Entry[] => [
      exactly(Math.round(chance * states), 'count'),
      exactly(chance, 'odds'),
    ];
    const row = (name: string, hits: number, amount: number): Entry[] => {
      const rtp = (cycle.spins * amount) / cost / unit;
      const share = { ...exactly(rtp / whole.value, 'percent'), decimals: 2 };
      return [name, ...counted(hits), exactly(amount / hits / unit, 'times'), exactly(rtp, 'percent'), share];
    };
    const total = (key: 'hits' | 'amount'): number => wins.reduce((sum, win) => sum + win[key], 0);
    return [
      {
        id: cycle.id,
        title: `Hits in the cycle of a ${cycle.name}`,
        note: `Exact, over all ${states.toLocaleString('en')} combinations of stops. Each winning line is a hit, and a symbol's ways together are one. Pays are times the total bet, ${cycle.basis}.`,
        columns: ['Combination', 'Hits', 'Odds in a spin', 'Mean pay', 'RTP', 'Share of the RTP'],
        rows: [
          ...wins.map((win) => row(nameOf(win), win.hits, win.amount)),
          row('All hits', total('hits'), total('amount')),
          ...(cycle.more ?? []).flatMap(([name, chance]) =>
            chance && isWhole(chance) ? [[name, ...counted(chance), '', '', '']] : [],
          ),
        ],
      },
    ];
  });
}
