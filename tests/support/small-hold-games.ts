import fc from 'fast-check';
import type { Game } from '../../src/engine/index.ts';
import type { EffectMath, HoldAndWinMath } from '../../src/mechanics/hold-and-win/schema.ts';
import { gameOf, words } from './games.ts';

const upTo = (max: number, min = 1) => fc.integer({ min, max });
const maybe = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { nil: undefined, freq: 4 });
const { constant, constantFrom: oneOf, record } = fc;

const acting = { when: oneOf('landing', 'respin', 'end'), value: upTo(3) };
const aimed = { ...acting, pick: oneOf(undefined, 1, 2) };
const effects: fc.Arbitrary<EffectMath[]> = fc
  .tuple(
    record({ kind: constant('collector'), ...aimed, targets: oneOf('all', 'cash', 'tiers') }),
    record({
      kind: constant('payer'),
      ...aimed,
      targets: oneOf('all', 'cash'),
      amounts: constant({ 0.5: 1, 2: 1 }),
    }),
    record({
      kind: constant('multiplier'),
      ...aimed,
      targets: oneOf('all', 'cash'),
      factors: constant({ 2: 3, 3: 1 }),
    }),
    record({ kind: constant('upgrader'), ...aimed, targets: oneOf('all', 'tiers') }),
    record({
      kind: constant('spawner'),
      ...acting,
      when: oneOf('landing', 'respin'),
      counts: constant({ 1: 2, 3: 1 }),
      coins: constant({ 1: 2, TIN: 1, mystery: 1 }),
    }),
  )
  .chain((all) => fc.shuffledSubarray<EffectMath>(all, { minLength: 2 }));

function gamesOn(reels: number, rows: number): fc.Arbitrary<Game> {
  const expansion = (coins: fc.Arbitrary<number>) => record({ coins, edge: oneOf('top', 'bottom') });
  const cells = reels * rows;
  const hold: fc.Arbitrary<Omit<HoldAndWinMath, 'coins'>> = record({
    symbol: constant('C'),
    count: upTo(Math.min(cells, 4)),
    respins: upTo(4),
    landing: oneOf({ chance: 0.1 }, { chance: 0.3 }, { count: { 0: 3, 1: 1, 2: 1 } }, { count: { 3: 1 } }),
    jackpots: constant({ GOLD: 30, TIN: 4, SILVER: 9.5 }),
    fullBoardAward: oneOf('GOLD', 12.5, undefined),
    mystery: record({
      when: oneOf('landing', 'end'),
      shared: fc.boolean(),
      prizes: constant({ 1: 2, 3: 1, TIN: 1 }),
    }),
    effects,
    cellFactors: maybe(
      record({
        chance: oneOf(0.3, 1),
        values: constant({ 2: 2, 5: 1 }),
        combine: oneOf('add', 'multiply', 'replace'),
      }),
    ),
    extraSpins: maybe(record({ chance: oneOf(0.1, 0.4), spins: upTo(2) })),
    expansions: maybe(fc.tuple(expansion(upTo(cells)), expansion(upTo(cells + reels, cells)))),
  });

  return fc.tuple(hold, oneOf(20, 300, 5000)).map(([drawn, cap]) => {
    const { effects = [], mystery } = drawn;
    const isEarly = (each: EffectMath) =>
      each.kind !== 'spawner' && each.targets === 'all' && each.when !== 'end';
    const base = {
      0.5: 4,
      2: 3,
      TIN: 1,
      GOLD: 0.2,
      mystery: 2,
      ...Object.fromEntries(effects.map(({ kind }) => [kind, 1])),
    };
    return gameOf(
      {
        board: { reels, rows },
        cap,
        pay: 'anywhere',
        symbols: { A: { pays: { 1: 0.5, [cells]: 25 } }, B: {}, C: {} },
        features: {
          holdAndWin: {
            ...drawn,
            coins: { base },
            mystery: mystery && effects.some(isEarly) ? { ...mystery, when: 'landing' } : mystery,
          },
        },
        buy: { feature: 'holdAndWin', cost: 10 },
      },
      Array.from({ length: reels }, () => words('C C A B C A B')),
    );
  });
}

/** Valid hold-and-win games, with every mix of mechanics, timings and order of effects. */
export const smallHoldGames: fc.Arbitrary<Game> = fc
  .tuple(oneOf(3, 1, 2, 5), oneOf(3, 1, 2))
  .chain((shape) => gamesOn(...shape));
