import {
  type Algebra,
  defineMechanic,
  type GameMath,
  type KeysOf,
  type MathFile,
  paytable,
  type Report,
  withVariants,
  z,
} from '../../mechanic/index.ts';
import rules, { expandingIds } from './rules.ts';
import { EXPAND } from './sounds.ts';

export type * from './rules.ts';

const symbolKeys = { expands: z.boolean().meta({ needs: 'wild' }).optional() };

declare module '../../mechanic/rules.ts' {
  interface SymbolMath extends KeysOf<typeof symbolKeys> {}
}

function report({ board }: GameMath): Report {
  return {
    counters: { expandedReels: board.reels + 1 },
    tables: ({ lengthRows }) => [
      {
        id: 'expanded-reels',
        title: 'Reels covered by expanding wilds',
        note: 'How many rounds pass for each spin in which wilds cover that many reels.',
        columns: ['Reels', 'Odds'],
        rows: lengthRows('expandedReels'),
      },
    ],
  };
}

function path(math: MathFile): string[] {
  return ['symbols', withVariants(math).flatMap(expandingIds)[0] ?? '', 'expands'];
}

function algebra(math: GameMath): Algebra {
  const expands = paytable(math).map(({ id }) => math.symbols[id]?.expands);
  return {
    rewrite(cells) {
      const wild = cells.find(({ symbol }) => expands[symbol]);
      return wild ? cells.map(() => wild) : cells;
    },
  };
}

export default defineMechanic({
  ...rules,
  title: 'Expanding wilds',
  schema: { symbol: symbolKeys },
  // A tumble would take away cells that the strips never held, and leave covered scatters uncounted.
  excludes: ['tumble'],
  path,
  faults: (math) =>
    expandingIds(math)
      .filter((id) => !math.symbols[id]?.wild)
      .map((id) => ({ path: ['symbols', id, 'expands'], cause: 'needs "wild: true"' })),
  algebra,
  report,
  cues: [EXPAND.name],
});
