import {
  type Counted,
  defineMechanic,
  type Figure,
  type GameMath,
  heightChances,
  type Report,
  type Table,
} from '../../mechanic/index.ts';
import rules from './rules.ts';
import * as sounds from './sounds.ts';

export type * from './rules.ts';

const exactly = (value: number, unit: Figure['unit']): Figure => ({ value, margin: 0, unit });

/** The chance of each number of ways that a spin can have. */
function waysChances({ board }: GameMath): Map<number, number> {
  let chances = new Map([[1, 1]]);
  for (let reel = 0; reel < board.reels; reel++) {
    const longer = new Map<number, number>();
    for (const [ways, before] of chances) {
      for (const [height, chance] of heightChances(board, reel))
        longer.set(ways * height, (longer.get(ways * height) ?? 0) + before * chance);
    }
    chances = longer;
  }
  return chances;
}

/** In bands of a power of ten, and then the most by itself. */
function waysTable(math: GameMath): Table {
  const chances = [...waysChances(math)].sort(([a], [b]) => a - b);
  const most = math.board.rows ** math.board.reels;
  const bandOf = ([ways]: [number, number]): number => (ways === most ? 0 : String(ways).length);
  const bands = [...new Set(chances.map(bandOf))].map((band) =>
    chances.filter((each) => bandOf(each) === band),
  );
  const mean = chances.reduce((sum, [ways, chance]) => sum + ways * chance, 0);
  const written = (ways = 0): string => Math.round(ways).toLocaleString('en');
  return {
    id: 'ways-in-play',
    title: 'Spins by ways in play',
    note: `Exact, for a spin in which every reel draws its height. It has ${written(mean)} ways on average.`,
    columns: ['Ways', 'Share of spins', 'Frequency'],
    rows: bands.map((band) => {
      const chance = band.reduce((sum, [, own]) => sum + own, 0);
      const ends = new Set([band[0]?.[0], band.at(-1)?.[0]]);
      return [Array.from(ends, written).join(' to '), exactly(chance, 'percent'), exactly(chance, 'odds')];
    }),
  };
}

function report(math: GameMath): Report {
  const heights = heightChances(math.board, 0);
  const heightsTable = ({ perRound }: Counted): Table => ({
    id: 'reel-heights',
    title: 'Reel heights',
    columns: ['Rows', 'Chance on each reel', 'Reels per round'],
    rows: heights.map(([height, chance]) => [
      String(height),
      exactly(chance, 'percent'),
      perRound('reelHeights', height, 'number'),
    ]),
  });
  return {
    counters: { reelHeights: math.board.rows + 1 },
    tables: (counted) => [heightsTable(counted), ...(math.pay === 'ways' ? [waysTable(math)] : [])],
  };
}

export default defineMechanic({
  ...rules,
  title: 'Variable ways',
  path: () => ['board', 'rows'],
  drawsHeights: true,
  art: () => ['tile'],
  cues: Object.values(sounds).map(({ name }) => name),
  // A reel's windows come in each of its heights, which leaves nothing more to state.
  algebra: () => ({}),
  report,
});
