import { describe, expect, test } from 'vitest';
import { loadGame, publicConfig, type Round, seededDealer } from '../../../src/engine/index.ts';
import { coinSet, countSet, exactCycle } from '../../../src/mechanics/hold-and-win/cycle/index.ts';
import { dealAt, edited, eventsOf, refusal, typesOf } from '../../support/games.ts';
import { referee } from '../../support/referee.ts';
import { board, statistics } from './boards.ts';

/** A 3×2 game whose stops 0, 0, 0 show four coins. Each test gives the rest of its feature. */
function pearls(feature: string, { cap = 1000, tumble = false } = {}) {
  const math = `format: 1
board: { reels: 3, rows: 2 }
cap: ${cap}
pay: anywhere
symbols: { FISH: { pays: { 4: 2 } }, PEARL: {} }
features:
  tumble: ${tumble}
  holdAndWin: { symbol: PEARL, count: 4, respins: 2, ${feature.replace(/\s+/g, ' ')} }
buy: { feature: holdAndWin, cost: 20 }
`;
  const strips = 'PEARL,PEARL,FISH\nPEARL,PEARL,FISH\nFISH,FISH,PEARL\nFISH,FISH,FISH\n';
  return loadGame('pearls', { 'math.yaml': math, 'reels/base.csv': strips });
}

const STILL = 'landing: { chance: 0 }, coins: { base: { 1: 1 } }';
const ONE_BY_ONE = 'landing: { count: { 1: 1 } }';
const story = (round: Round) => typesOf(round).slice(2, -3).join(' ');

describe('a game unlike Ember Vault', () => {
  const game = pearls(`
    landing: { count: { 0: 6, 1: 3, 2: 1 } },
    jackpots: { SHELL: 5, CORAL: 25 }, fullBoardAward: 40,
    coins: { base: { 1: 6, 2: 2, SHELL: 1, mystery: 2, collector: 1, upgrader: 1 } },
    mystery: { when: landing, shared: false, prizes: { 1: 1, 4: 1 } },
    effects: [
      { kind: upgrader, when: end, value: 1, targets: tiers },
      { kind: collector, when: respin, value: 1, targets: all, pick: 1 } ],
    cellFactors: { chance: 0.5, values: { 2: 1, 3: 1 }, combine: multiply },
    expansions: [{ coins: 5, edge: top }]`);
  const deal = seededDealer(game, 5);
  const rounds = Array.from({ length: 600 }, (_, index) => deal(index % 2 ? 'buy' : 'base'));

  test('plays by its own rules', () => {
    for (const round of rounds) expect(round.payout).toBe(referee(game.math, round).payout);
  });

  test('shows the mechanics that it turns on, and no others', () => {
    const seen = rounds.flatMap(({ events }) =>
      events.map((each) => ('kind' in each ? each.kind : each.type)),
    );
    expect([...new Set(seen)].sort().join(' ')).toBe(
      'board cellFactor collector end expand fullBoard respin respinsEnd respinsStart reveal settle upgrader wins',
    );
    const hold = publicConfig(game).features.hold_and_win;
    expect(hold).toMatchObject({
      coins: { values: [1, 2], tiers: ['SHELL'] },
      full_board: { value: 40 },
      effects: [{ kind: 'upgrader' }, { kind: 'collector', when: 'respin', pick: 1 }],
    });
    expect(hold).not.toHaveProperty('extra_spins');
  });
});

test('a plain game pays what the chain says', () => {
  const game = pearls('landing: { count: { 0: 3, 1: 1 } }, fullBoardAward: 9, coins: { base: { 2: 1 } }');
  const deal = seededDealer(game, 8);
  const { mean, error } = statistics(Array.from({ length: 20_000 }, () => deal('buy').payout / 100));
  const model = { count: countSet({ 0: 3, 1: 1 }) };
  const exact = exactCycle(
    board('2 2 . / 2 2 .'),
    { respins: 2, fullBoardAward: 9 },
    model,
    coinSet({ 2: 1 }),
  );
  expect(Math.abs(mean - exact.award)).toBeLessThan(3.5 * error);
});

test('face-down coins count towards the trigger, and turn over before the collector acts', () => {
  const game = pearls(`${ONE_BY_ONE}, coins: { base: { mystery: 1 }, respin: { collector: 1 } },
    mystery: { when: end, shared: true, prizes: { 3: 1 } },
    effects: [{ kind: collector, when: end, value: 5, targets: all }]`);
  const round = dealAt(game, 0, 0, 0);
  expect([story(round), round.payout]).toEqual(['respin respin fullBoard reveal effect', 2200]);
  expect(typesOf(dealAt(game, 0, 1, 0))).toEqual(['board', 'end']);
});

test('a respin lands, adds extra spins, runs effects, expands, and only then is judged full', () => {
  const game = pearls(`${ONE_BY_ONE}, coins: { base: { 1: 1 }, respin: { spawner: 1 } },
    effects: [{ kind: spawner, when: landing, value: 1, counts: { 9: 1 }, coins: { 1: 1 } }],
    extraSpins: { chance: 0.9, spins: 1 }, expansions: [{ coins: 6, edge: bottom }]`);
  const round = dealAt(game, 0, 0, 0);
  expect(story(round)).toBe('respin extraSpin effect expand respin extraSpin effect fullBoard');
  expect(round.events.flatMap((event) => ('left' in event ? [event.left] : []))).toEqual([2, 3, 2, 2, 3, 2]);
});

test('a cell factor takes no cell and does not reset the counter', () => {
  const round = dealAt(
    pearls(`${STILL}, cellFactors: { chance: 1, values: { 3: 1 }, combine: add }`),
    0,
    0,
    0,
  );
  expect([story(round), round.payout]).toEqual(['respin cellFactor respin cellFactor', 900]);
});

test('rows open at their count or above it, on the trigger board too', () => {
  const game = pearls(`${STILL}, expansions: [{ coins: 3, edge: bottom }, { coins: 4, edge: top }]`);
  const round = dealAt(game, 0, 0, 0);
  expect(story(round)).toBe('expand expand respin respin');
  expect(eventsOf(round, 'settle')[0]?.prizes.map(({ row }) => row)).toEqual([1, 2, 1, 2]);
});

test('the cap ends the cycle, with respins left', () => {
  const round = dealAt(pearls(`${ONE_BY_ONE}, coins: { base: { 1: 1 } }`, { cap: 4.5 }), 0, 0, 0);
  expect([story(round), round.events.at(-1)]).toEqual(['respin', { type: 'end', payout: 450, capped: true }]);
});

describe('refused at load', () => {
  const VALID = `landing: { chance: 0.1 }, jackpots: { SHELL: 5 }, fullBoardAward: SHELL,
    coins: { base: { 1: 1, mystery: 1, payer: 1 } }, mystery: { when: end, shared: true, prizes: { 2: 1 } },
    effects: [{ kind: payer, when: landing, value: 1, targets: cash, amounts: { 1: 1 } }],
    extraSpins: { chance: 0.1, spins: 1 }, expansions: [{ coins: 5, edge: top }]`;
  const spawner = '{ kind: spawner, when: end, value: 1, counts: { 1: 1 }, coins: { 1: 1 } }';

  test.each([
    ['targets: cash', 'targets: all', /effects\.0: this payer would reach coins that are still face down/],
    ['effects: [', `effects: [${spawner}, `, /effects\.0\.when: .*cannot act after the cycle has ended/],
    ['landing: { chance: 0.1', 'landing: { chance: 7', /landing\.chance: .*Write 7% as 0\.07/],
    ['landing: { chance: 0.1', 'landing: { count: { 0: 1 }, chance: 0.1', /landing: needs either/],
    ['payer: 1', 'collector: 1', /coins\.base\.collector: unknown coin.*SHELL, mystery, payer/],
    ['prizes: { 2', 'prizes: { mystery', /prizes\.mystery: unknown coin/],
    ['Award: SHELL', 'Award: GRAND', /fullBoardAward: GRAND is not among the jackpots/],
    ['spins: 1', 'spins: 10', /extraSpins: the cycle might never end/],
    ['coins: 5', 'coins: 7', /expansions\.0\.coins: can never be reached on 6 cells/],
  ])('%s changed to %s', (from, to, message) => {
    expect(refusal(() => pearls(edited(VALID, from, to)))).toMatch(message);
  });

  test('hold and win beside tumbles', () => {
    expect(refusal(() => pearls(VALID, { tumble: true }))).toMatch(/cannot share a game with tumble/);
  });
});
