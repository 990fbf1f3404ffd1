import {
  defineMechanic,
  type Fault,
  type KeysOf,
  type MathFile,
  payTablesOf,
  usesMechanic,
  z,
} from '../../mechanic/index.ts';
import rules from './rules.ts';

export type * from './rules.ts';

const keys = { scatters: z.enum(['stay', 'leave']).optional() };

declare module '../../mechanic/rules.ts' {
  interface AddedKeys extends KeysOf<typeof keys> {}
}

function* faults(math: MathFile): Generator<Fault> {
  const pays = Object.keys(math.symbols).some((id) => payTablesOf(math, id).length > 1);
  if (!pays || !usesMechanic(math, 'multipliers')) return;
  yield {
    path: ['features', 'tumble', 'scatters'],
    cause:
      'scatters that pay cannot leave in a game with multiplier symbols, since those never multiply a scatter pay. Use "stay"',
  };
}

export default defineMechanic({
  ...rules,
  title: 'Leaving scatters',
  schema: { addsTo: { tumble: keys } },
  faults,
});
