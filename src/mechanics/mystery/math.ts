import {
  type Algebra,
  defineMechanic,
  type Fault,
  type Finding,
  fields,
  type GameMath,
  inMath,
  type KeysOf,
  type MathFile,
  namedSymbols,
  type PublicConfig,
  paytable,
  type Report,
  type SharedPictures,
  withVariants,
} from '../../mechanic/index.ts';
import { kindsOf } from './kinds.ts';
import rules from './rules.ts';
import * as sounds from './sounds.ts';

export type * from './rules.ts';

const symbolKeys = {
  mystery: fields.weightsBy(fields.symbolId).meta({ input: 'weights', alone: true }).optional(),
};

declare module '../../mechanic/rules.ts' {
  interface SymbolMath extends KeysOf<typeof symbolKeys> {}
}

function* faults(math: MathFile): Generator<Fault> {
  const { symbols } = math;
  for (const [id, { mystery, ...others }] of Object.entries(symbols)) {
    if (!mystery) continue;
    const path = ['symbols', id, 'mystery'];
    const [key] = Object.entries(others).find(([, value]) => value) ?? [];
    const reason = `${id} turns into another symbol before anything is read`;
    if (key) yield { path, cause: `${reason}, so it cannot also have "${key}". Remove one of the two` };
    else if (namedSymbols(math)?.includes(id))
      yield { path, cause: `${reason}, so it cannot be the symbol of a feature. Give the feature another` };
    for (const target of Object.keys(mystery)) {
      if (!Object.hasOwn(symbols, target)) {
        const cause = `unknown symbol "${target}". This game has ${Object.keys(symbols).join(', ')}`;
        yield { path: [...path, target], cause };
      } else if (symbols[target]?.mystery) {
        const cause = `${target} is itself a mystery symbol. List the symbols that it turns into instead`;
        yield { path: [...path, target], cause };
      }
    }
  }
}

/** The core's search for what cannot be dealt stands back in a game whose board is rewritten. */
function* warnings(math: GameMath): Generator<Finding> {
  const onStrips = new Set(Object.values(math.reels).flatMap((strips = []) => strips.flat()));
  const targets = withVariants(math)
    .flatMap(kindsOf)
    .flatMap((kind) => (onStrips.has(kind.id) ? kind.targets.map(({ id }) => id) : []));
  for (const id of Object.keys(math.symbols)) {
    if (onStrips.has(id) || targets.includes(id)) continue;
    const cause = `${id} is on no strip, and nothing turns into it. Put it on one, or remove it`;
    yield inMath('unreachable', ['symbols', id], cause);
  }
}

function algebra(math: GameMath): Algebra {
  return {
    substitutions: kindsOf(math).map(({ id, targets }) => {
      const total = targets.reduce((sum, { weight }) => sum + weight, 0);
      return { id, becomes: targets.map((target) => ({ id: target.id, chance: target.weight / total })) };
    }),
  };
}

function report(math: GameMath): Report {
  const symbols = paytable(math);
  const targets = withVariants(math)
    .flatMap(kindsOf)
    .flatMap((kind) => kind.targets.map(({ id }) => id));
  return {
    counters: { mysteryTargets: symbols.length, mysteryCounts: math.board.reels * math.board.rows + 2 },
    odds: symbols.flatMap(({ id }, slot) =>
      targets.includes(id) ? [[`Mystery symbols turn into ${id}`, 'mysteryTargets', slot]] : [],
    ),
    tables: ({ lengthRows }) => [
      {
        id: 'mystery-counts',
        title: 'Mystery symbols on a board',
        note: 'How many rounds pass for each board on which that many open.',
        columns: ['Symbols', 'Odds'],
        rows: lengthRows('mysteryCounts'),
      },
    ],
  };
}

function sharedPictures({ features }: PublicConfig): SharedPictures {
  return Object.fromEntries(Object.keys(features.mystery?.symbols ?? {}).map((id) => [id, 'mystery']));
}

export default defineMechanic({
  ...rules,
  title: 'Mystery symbols',
  schema: { symbol: symbolKeys },
  changesBoard: 'rewrites',
  path: (math) => ['symbols', withVariants(math).flatMap(kindsOf)[0]?.id ?? '', 'mystery'],
  faults,
  warnings,
  algebra,
  report,
  sharedPictures,
  cues: Object.values(sounds).map(({ name }) => name),
});
