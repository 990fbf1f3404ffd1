import {
  type Algebra,
  type Chance,
  defineMechanic,
  type Fault,
  type Finding,
  fields,
  type GameMath,
  inMath,
  type KeysOf,
  type MathFile,
  type Report,
  withVariants,
  z,
} from '../../mechanic/index.ts';
import { allMultipliers, COMBINATIONS, joinOf, multiplierWilds } from './factors.ts';
import rules from './rules.ts';
import { WILD_MULTIPLIER } from './sounds.ts';

export type * from './rules.ts';

const symbolKeys = {
  multiplier: fields
    .numberOrTable(fields.factor, fields.weightsBy(fields.wholeKey))
    .meta({ needs: 'wild', starter: '2' })
    .optional(),
};
const gameKeys = { wildMultipliers: z.enum(COMBINATIONS).optional() };

declare module '../../mechanic/rules.ts' {
  interface SymbolMath extends KeysOf<typeof symbolKeys> {}
  interface MathFile extends KeysOf<typeof gameKeys> {}
}

function* faults(math: MathFile): Generator<Fault> {
  for (const { id } of multiplierWilds(math)) {
    if (!math.symbols[id]?.wild) yield { path: ['symbols', id, 'multiplier'], cause: 'needs "wild: true"' };
  }
}

function* urgentWarnings(math: GameMath): Generator<Finding> {
  if (math.wildMultipliers === undefined) return;
  if (withVariants(math).flatMap(multiplierWilds).length === 0) {
    yield inMath(
      'unread-field',
      ['wildMultipliers'],
      'is not read, since no wild has a "multiplier". Give one a multiplier, or remove this',
    );
  } else if (math.pay === 'ways' && math.wildMultipliers !== 'product') {
    yield inMath(
      'unread-field',
      ['wildMultipliers'],
      'is not read with ways. In a ways win, a wild with multiplier m counts as m cells. Remove this',
    );
  }
}

function algebra(math: GameMath): Algebra {
  const factors = new Map(
    multiplierWilds(math).map(({ symbol, values, weights }) => {
      const total = weights.reduce((sum, weight) => sum + weight);
      return [symbol, values.map((value, index): Chance => [value, (weights[index] ?? 0) / total])];
    }),
  );
  if (factors.size === 0) return {};
  return {
    rewrite: (cells) => cells.map((cell) => ({ ...cell, factors: factors.get(cell.symbol) ?? cell.factors })),
    join: joinOf(math),
  };
}

function report(math: GameMath): Report {
  const values = allMultipliers(math);
  return {
    source: 'Added by wild multipliers',
    counters: { wildMultipliers: values.length },
    odds: values.map((value, slot) => [
      `A board whose best winning wild is ×${value}`,
      'wildMultipliers',
      slot,
    ]),
  };
}

export default defineMechanic({
  ...rules,
  title: 'Wild multipliers',
  schema: { symbol: symbolKeys, game: gameKeys },
  faults,
  algebra,
  urgentWarnings,
  art: () => ['wild-multiplier'],
  cues: [WILD_MULTIPLIER.name],
  report,
});
