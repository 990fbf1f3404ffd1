import {
  type Algebra,
  amountsByCount,
  type CountRules,
  countReading,
  defineMechanic,
  type Finding,
  fields,
  type GameMath,
  inMath,
  type KeysOf,
  landedCount,
  type MathFile,
  type SidePays,
  z,
} from '../../mechanic/index.ts';
import { jackpotSymbols } from './jackpots.ts';
import rules, { scattersOf } from './rules.ts';
import { boardFillers, stackWarnings } from './warnings.ts';

export type * from './rules.ts';

const symbolKeys = {
  scatterPays: fields.payTable.meta({ needs: 'scatter', label: 'count anywhere' }).optional(),
  jackpot: z.boolean().meta({ needs: 'scatterPays', starter: 'false' }).optional(),
};

declare module '../../mechanic/rules.ts' {
  interface SymbolMath extends KeysOf<typeof symbolKeys> {}
}

function sidePays(math: MathFile): SidePays[] {
  const jackpots = jackpotSymbols(math);
  return Object.entries(math.symbols).flatMap(([id, { scatterPays: table }]) =>
    table ? [{ id, key: 'scatterPays', table, kind: jackpots.includes(id) ? 'jackpot' : 'scatter' }] : [],
  );
}

function* urgentWarnings(math: MathFile): Generator<Finding> {
  const jackpots = jackpotSymbols(math);
  for (const [id, { jackpot }] of Object.entries(math.symbols)) {
    if (!jackpot || jackpots.includes(id)) continue;
    const cause =
      'is not read. Only a scatter that has scatterPays and opens no feature can be a jackpot. Remove it';
    yield inMath('unread-field', ['symbols', id, 'jackpot'], cause);
  }
}

function algebra(math: GameMath): Algebra {
  const readings = scattersOf(math).map(({ symbol, pays }) => {
    const amounts = amountsByCount(pays, math.board.reels * math.board.rows + 1);
    return countReading(
      (window) => landedCount(window, symbol),
      (count) => ({ wins: [{ symbol, count, pay: amounts[count] ?? 0, isSide: true }] }),
    );
  });
  return { readings: () => readings };
}

function countRules(math: GameMath): CountRules {
  const counts = math.board.reels * math.board.rows + 1;
  return {
    sidePays: scattersOf(math).map(({ symbol, pays }) => ({ symbol, byCount: amountsByCount(pays, counts) })),
  };
}

export default defineMechanic({
  ...rules,
  title: 'Scatter pays',
  schema: { symbol: symbolKeys },
  faults: (math) =>
    sidePays(math)
      .filter(({ id }) => !math.symbols[id]?.scatter)
      .map(({ id }) => ({ path: ['symbols', id], cause: 'scatterPays needs "scatter: true"' })),
  sidePays,
  hasJackpots: (math) => jackpotSymbols(math).length > 0,
  algebra,
  countRules,
  urgentWarnings,
  warnings: stackWarnings,
  report: (math) => (jackpotSymbols(math).length > 0 ? { source: 'Jackpots' } : {}),
  tuning: { forbidsStacks: (math) => boardFillers(math).length > 0 },
});
