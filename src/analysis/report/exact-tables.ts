import { mechanicsOf, sidePaysOf } from '../../engine/config/mechanic.ts';
import type { GameMath } from '../../engine/game.ts';
import { openingOf } from '../../engine/modes.ts';
import type { Solution } from '../exact/solution.ts';
import { sumOf } from '../exact/spin.ts';
import { exactly, type Table } from './table.ts';

/** A remainder below this is rounding. */
const NOTHING = 1e-12;

/** A solution's RTP by feature, symbol and count, and the odds of its trigger. */
export function exactTables(math: GameMath, solution: Solution): Table[] {
  const { byFeature, bySymbol, combinations, triggers } = solution;
  const titleOf = (feature: string): string =>
    mechanicsOf(math).find(({ name }) => name === feature)?.title ?? 'Base game';
  const features = Object.keys(byFeature).filter((feature) => byFeature[feature]);
  const total = sumOf(Object.values(byFeature), (rtp) => rtp);
  const unassigned = total - sumOf(Object.values(bySymbol), (rtp) => rtp);
  const note =
    solution.capCost?.method === 'exact' && solution.capCost.value === 0 ? {} : { note: 'Before the cap.' };
  const parts = features.length > 1 ? features : [];
  const partOf = (id: string, part: string): number =>
    sumOf(combinations, ({ symbol, feature, rtp }) => (symbol === id && feature === part ? rtp : 0));
  const kindOf = (id: string): string => sidePaysOf(math).find((side) => side.id === id)?.kind ?? 'scatter';

  const { uncappedRtp, capCost } = solution;
  const capRows: Table['rows'] =
    uncappedRtp !== null && capCost && 'note' in note
      ? [
          ['Without the cap, exactly', exactly(uncappedRtp, 'percent')],
          capCost.method === 'bound'
            ? ['The cap takes at most', exactly(capCost.atMost, 'percent')]
            : [
                `The cap takes, ${capCost.method === 'exact' ? 'exactly' : 'by simulation'}`,
                { margin: 'margin' in capCost ? capCost.margin : 0, value: capCost.value, unit: 'percent' },
              ],
        ]
      : [];

  const tables: Table[] = [
    { id: 'exact-cap', title: 'The cost of the cap', columns: ['Figure', 'RTP'], rows: capRows },
    {
      id: 'exact-features',
      title: 'Exact RTP by feature',
      ...note,
      columns: ['Part', 'RTP'],
      rows: parts.map((feature) => [titleOf(feature), exactly(byFeature[feature] ?? 0, 'percent')]),
    },
    {
      id: 'exact-triggers',
      title: 'Exact odds of the trigger',
      columns: ['Spins won', 'Odds'],
      rows:
        openingOf(math, solution.mode) === 'base'
          ? triggers.map(({ spins, rate }) => [String(spins), exactly(rate, 'odds')])
          : [],
    },
    {
      id: 'exact-symbols',
      title: 'Exact RTP by symbol',
      ...note,
      columns: ['Symbol', ...parts.map(titleOf), 'RTP'],
      rows: [
        ...Object.entries(bySymbol)
          .filter(([, rtp]) => rtp > 0)
          .map(([id, rtp]) => [
            id,
            ...parts.map((part) => exactly(partOf(id, part), 'percent')),
            exactly(rtp, 'percent'),
          ]),
        ...(Math.abs(unassigned) > NOTHING
          ? [['Added to whole spins', ...parts.map(() => ''), exactly(unassigned, 'percent')]]
          : []),
      ],
    },
    {
      id: 'exact-combinations',
      title: 'Exact RTP by count',
      ...note,
      columns: ['Combination', ...(parts.length > 0 ? ['In'] : []), 'Frequency', 'RTP'],
      rows: combinations.map(({ symbol, count, isSide, feature, hits, rtp }) => [
        `${count} × ${symbol}${isSide ? ` (${kindOf(symbol)})` : ''}`,
        ...(parts.length > 0 ? [titleOf(feature)] : []),
        exactly(hits, 'odds'),
        exactly(rtp, 'percent'),
      ]),
    },
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}
