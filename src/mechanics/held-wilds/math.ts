import {
  type Counted,
  defineMechanic,
  type GameMath,
  type KeysOf,
  type Report,
  type Table,
  z,
} from '../../mechanic/index.ts';
import { faults, urgentWarnings } from './checks.ts';
import rules from './rules.ts';
import { idsWith, partsOf } from './settings.ts';
import * as sounds from './sounds.ts';

export type * from './rules.ts';

const key = z.boolean().meta({ needs: 'wild' }).optional();
const symbolKeys = { sticky: key, walks: key, respins: key };

declare module '../../mechanic/rules.ts' {
  interface SymbolMath extends KeysOf<typeof symbolKeys> {}
}

/** Later respins are counted with these. */
const LONGEST = 20;

function respinTable(math: GameMath, { lengthRows }: Counted): Table {
  const parts = partsOf(math).filter((part) => idsWith(part.math, 'respins').length > 0);
  return {
    id: 'wild-respins',
    title: 'Respins from wilds',
    note: 'How many rounds pass for each first, second… respin of a spin.',
    columns: ['Respin', ...parts.map(({ isFeature }) => (isFeature ? 'Free spins' : 'Base game'))],
    rows:
      parts.length > 0
        ? lengthRows(...parts.map(({ isFeature }) => (isFeature ? 'featureRespins' : 'baseRespins')))
        : [],
  };
}

function report(math: GameMath): Report {
  const { board } = math;
  return {
    source: 'Respins of the base game',
    counters: {
      heldCells: board.reels * board.rows + 1,
      baseRespins: LONGEST + 1,
      featureRespins: LONGEST + 1,
    },
    tables: (counted) => [
      {
        id: 'held-wilds',
        title: 'Held wilds',
        note: 'How many rounds pass for each spin to which that many wilds are carried.',
        columns: ['Wilds', 'Odds'],
        rows: counted.lengthRows('heldCells'),
      },
      respinTable(math, counted),
    ],
  };
}

export default defineMechanic({
  ...rules,
  title: 'Held wilds',
  schema: { symbol: symbolKeys },
  faults,
  urgentWarnings,
  report,
  art: () => ['wild-lock'],
  cues: Object.values(sounds).map(({ name }) => name),
});
