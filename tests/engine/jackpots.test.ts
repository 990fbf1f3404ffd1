import { expect, test } from 'vitest';
import type { Features } from '../../src/engine/config/math-schema.ts';
import { mechanicsOf } from '../../src/engine/config/mechanic.ts';
import { type Game, jackpotSymbols, publicConfig } from '../../src/engine/index.ts';
import { SHIPPED } from '../support/client.ts';
import { dealAt, gameOf, stripsOf, winsOf } from '../support/games.ts';

const award = { scatter: true, scatterPays: { 2: 50 } };
const symbols = { J: award, S: award, BARE: { scatter: true }, A: { pays: { 4: 1 } }, M: {} };
const freeSpins = { symbol: 'S', count: 2, spins: 1 };

test('a scatter whose award opens nothing is a jackpot; one with no award is not', () => {
  expect(jackpotSymbols({ symbols })).toEqual(['J', 'S']);
  expect(jackpotSymbols({ symbols, features: { tumble: true } })).toEqual(['J', 'S']);
});

test.each(['freeSpins', 'multipliers'])('a symbol named by %s is not a jackpot', (feature) => {
  expect(jackpotSymbols({ symbols, features: { [feature]: { symbol: 'S' } } })).toEqual(['J']);
});

test('free spins with no scatter leave the jackpots as they are', () => {
  expect(jackpotSymbols({ symbols, features: { freeSpins: { spins: 5 } } })).toEqual(['J', 'S']);
});

test.each<[string, Record<string, unknown>]>([
  ['an unknown feature', { wheel: true }],
  ['an unknown feature that names another symbol', { wheel: { symbol: 'A' } }],
  ['an unknown feature beside a known one', { freeSpins, wheel: {} }],
  ['a feature named like a property of every object', { constructor: { symbol: 'A' } }],
  ['a feature that lacks its symbol', { multipliers: {} }],
  ['a feature with no settings', { freeSpins: null }],
  ['a feature whose symbol does not exist', { freeSpins: { symbol: 'GONE' } }],
  ['a feature whose symbol is a property of every object', { freeSpins: { symbol: 'toString' } }],
])('with %s, nothing is a jackpot', (_, features) => {
  expect(jackpotSymbols({ symbols, features })).toEqual([]);
});

function twoAwards(features: Features): Game {
  const math = { board: { reels: 2, rows: 2 }, cap: 1000, pay: 'anywhere', symbols, features } as const;
  return gameOf(math, stripsOf('J J', 'S S'), stripsOf('M M'));
}

test('the win event and the public config agree on which award is a jackpot', () => {
  const game = twoAwards({ freeSpins });
  expect(winsOf(dealAt(game))).toEqual(['jackpot J×2 5000', 'anywhere S×2 5000']);
  const config = publicConfig(game);
  expect([config.jackpot_symbols, config.jackpot_payouts]).toEqual([['J'], { J: { 2: 50 } }]);
  expect([config.scatter_symbols, config.scatter_payouts]).toEqual([['BARE', 'S'], { S: { 2: 50 } }]);
});

test('math with a feature that is not installed is neither dealt nor published', () => {
  const game = twoAwards({});
  Object.assign(game.math.features ?? {}, { wheel: true });
  expect(() => dealAt(game)).toThrow('needs the mechanic "wheel"');
  expect(() => publicConfig(game)).toThrow('needs the mechanic "wheel"');
});

test('the mechanics say whether a game has jackpots', () => {
  const hasJackpots = ({ math }) => mechanicsOf(math).some((each) => each.hasJackpots?.(math));
  expect(SHIPPED.filter(hasJackpots).map(({ id }) => id)).toEqual(['classic-fruits-3x3', 'ember-vault']);
});
