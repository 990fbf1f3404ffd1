import { defineMechanic, fields, type KeysOf, type MathFile, type SidePays } from '../../mechanic/index.ts';
import { jackpotSymbols } from './jackpots.ts';
import rules from './rules.ts';
import { boardFillers, stackWarnings } from './warnings.ts';

export type * from './rules.ts';

const symbolKeys = {
  scatterPays: fields.payTable.meta({ needs: 'scatter', label: 'count anywhere' }).optional(),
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

export default defineMechanic({
  ...rules,
  title: 'Scatter pays',
  schema: { symbol: symbolKeys },
  faults: (math) =>
    sidePays(math)
      .filter(({ id }) => !math.symbols[id]?.scatter)
      .map(({ id }) => ({ path: ['symbols', id], cause: 'scatterPays needs "scatter: true"' })),
  sidePays,
  warnings: stackWarnings,
  report: (math) => (jackpotSymbols(math).length > 0 ? { source: 'Jackpots' } : {}),
  tuning: { forbidsStacks: (math) => boardFillers(math).length > 0 },
});
