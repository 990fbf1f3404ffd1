import { loadGame } from '../../src/engine/config/load-game.ts';
import type { Game } from '../../src/engine/game.ts';

export function csv(reels: number, stops: string): string {
  return stops
    .split(' ')
    .map((id) => new Array(reels).fill(id).join(','))
    .join('\n');
}

export function repeated(counts: Record<string, number>): string {
  return Object.entries(counts)
    .flatMap(([id, count]) => new Array(count).fill(id))
    .join(' ');
}

const POCKET_STRIP = 'A A A A M S B B B B B B';

/** One row, so that its figures can be worked out on paper, yet with multipliers, free spins and a cap that bites. */
export const POCKET_FILES = {
  'math.yaml': `format: 1
board: { reels: 4, rows: 1 }
cap: 60
pay: anywhere
symbols:
  A: { pays: { 2: 1, 3: 4 } }
  B: {}
  M: {}
  S: { scatter: true }
features:
  multipliers: { symbol: M, values: { base: { 2: 9, 50: 1 } } }
  freeSpins: { symbol: S, count: 2, spins: 3 }
buy: { feature: freeSpins, cost: 4 } # a comment to keep
`,
  'reels/base.csv': csv(4, POCKET_STRIP),
};

export const pocket: Game = loadGame('pocket', POCKET_FILES);

interface Outcome {
  chance: number;
  win: number;
  feature: boolean;
}

function pocketSpins(): Outcome[] {
  const cells = [
    { id: 'A', chance: 4 / 12, factor: 0 },
    { id: 'B', chance: 6 / 12, factor: 0 },
    { id: 'S', chance: 1 / 12, factor: 0 },
    { id: 'M', chance: 0.9 / 12, factor: 2 },
    { id: 'M', chance: 0.1 / 12, factor: 50 },
  ];
  let boards: (typeof cells)[] = [[]];
  for (let reel = 0; reel < 4; reel++)
    boards = boards.flatMap((board) => cells.map((cell) => [...board, cell]));
  return boards.map((board) => {
    const count = (id: string): number => board.filter((cell) => cell.id === id).length;
    const factor = board.reduce((sum, cell) => sum + cell.factor, 0) || 1;
    return {
      chance: board.reduce((product, cell) => product * cell.chance, 1),
      win: Math.min(60, ([0, 0, 1, 4, 4][count('A')] ?? 0) * factor),
      feature: count('S') >= 2,
    };
  });
}

/** The pocket game's figures from its rules alone, with no engine code. */
export function pocketFigures(mode: 'base' | 'buy') {
  const spins = pocketSpins();
  const withFreeSpins = (opening: number): Map<number, number> => {
    let totals = new Map([[opening, 1]]);
    for (let spin = 0; spin < 3; spin++) {
      const next = new Map<number, number>();
      for (const [total, reached] of totals) {
        for (const { win, chance } of spins) {
          const sum = Math.min(60, total + win);
          next.set(sum, (next.get(sum) ?? 0) + reached * chance);
        }
      }
      totals = next;
    }
    return totals;
  };
  const openings = mode === 'buy' ? [{ chance: 1, win: 0, feature: true }] : spins;
  const rounds = openings.flatMap(({ chance, win, feature }) =>
    feature
      ? [...withFreeSpins(win)].map(([total, then]) => ({ chance: chance * then, win: total, feature }))
      : [{ chance, win, feature }],
  );
  const mean = (value: (round: Outcome) => number): number =>
    rounds.reduce((sum, round) => sum + round.chance * value(round), 0);
  const cost = mode === 'buy' ? 4 : 1;
  const rtp = mean(({ win }) => win / cost);
  return {
    rtp,
    sigma: Math.sqrt(mean(({ win }) => (win / cost) ** 2) - rtp ** 2),
    hitRate: mean(({ win }) => Number(win > 0)),
    featureRate: mean(({ feature }) => Number(feature)),
    maxWinRate: mean(({ win }) => Number(win === 60)),
  };
}

/** One line, so that its RTP is a sum of products of symbol counts. */
export const ONE_LINE_PAYS = { A: 100, B: 30, C: 12, D: 5 };
export const ONE_LINE_FILES = {
  'math.yaml': `format: 1
board: { reels: 3, rows: 1 }
cap: 100
pay: lines
lines: [[0, 0, 0]]
symbols: { A: { pays: { 3: 100 } }, B: { pays: { 3: 30 } }, C: { pays: { 3: 12 } }, D: { pays: { 3: 5 } } }
`,
  'reels/base.csv': csv(3, repeated({ A: 6, B: 7, C: 8, D: 9 })),
};

export const tumbler: Game = loadGame('tumbler', {
  'math.yaml': `format: 1
board: { reels: 4, rows: 3 }
cap: 200
pay: anywhere
symbols:
  A: { pays: { 5: 4 } }
  B: { pays: { 5: 2 } }
  C: { pays: { 5: 1 } }
  D: { pays: { 5: 0.5 } }
  S: { scatter: true }
features:
  tumble: true
  freeSpins: { symbol: S, count: 3, spins: 4 }
buy: { feature: freeSpins, cost: 50 }
`,
  'reels/base.csv': csv(4, repeated({ A: 12, B: 14, C: 15, D: 16, S: 3 })),
});
