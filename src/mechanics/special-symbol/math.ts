import {
  defineMechanic,
  type Fault,
  fields,
  type GameMath,
  type KeysOf,
  type MathFile,
  type Report,
  variantsOf,
} from '../../mechanic/index.ts';
import { algebra } from './algebra.ts';
import rules, { choicesOf, FEATURE, weightsOf } from './rules.ts';
import * as sounds from './sounds.ts';

export type * from './rules.ts';

const keys = { special: fields.weightsBy(fields.symbolId).optional() };

declare module '../../mechanic/rules.ts' {
  interface AddedKeys extends KeysOf<typeof keys> {}
}

const PATH = ['features', FEATURE, 'special'];

function* faults(math: MathFile): Generator<Fault> {
  if (!math.lines) yield { path: PATH, cause: 'needs "pay: lines", since it pays on every line' };
  const { symbols } = variantsOf(math).get(FEATURE) ?? math;
  for (const id of Object.keys(weightsOf(math) ?? {})) {
    const path = [...PATH, id];
    if (!Object.hasOwn(symbols, id)) {
      yield { path, cause: `unknown symbol "${id}". This game has ${Object.keys(symbols).join(', ')}` };
    } else if (!symbols[id]?.pays || symbols[id].wild) {
      yield { path, cause: `${id} cannot be the special symbol, which has "pays" and is not wild` };
    }
  }
}

function report(math: GameMath): Report {
  const choices = choicesOf(math);
  return {
    counters: { specialChosen: choices.length, specialReels: math.board.reels + 2 },
    odds: choices.map(({ id }, slot) => [`${id} is the special symbol`, 'specialChosen', slot]),
    tables: ({ lengthRows }) => [
      {
        id: 'special-reels',
        title: 'Reels covered by the special symbol',
        note: 'How many rounds pass for each free spin in which it covers that many reels.',
        columns: ['Reels', 'Odds'],
        rows: lengthRows('specialReels'),
      },
    ],
  };
}

export default defineMechanic({
  ...rules,
  title: 'Special symbol',
  cues: Object.values(sounds).map(({ name }) => name),
  art: () => ['book-cover', 'book-page'],
  schema: { addsTo: { [FEATURE]: keys } },
  faults,
  algebra,
  report,
});
