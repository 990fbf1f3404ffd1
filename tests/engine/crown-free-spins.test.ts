import { describe, expect, test } from 'vitest';
import { createDealer, publicConfig, type Round, SeededRandom } from '../../src/engine/index.ts';
import { LOSS, playCrown, playRounds, type Spin, showing } from '../support/crown-script.ts';
import {
  CROWN_MATH,
  crown,
  dealAt,
  edited,
  eventsOf,
  LIVELY_STRIPS,
  refusal,
  stripsOf,
  typesOf,
} from '../support/games.ts';

const CAP = 1_000_000;
const TRIGGER = showing({ S: 3 });
const losses = (count: number): Spin[] => Array(count).fill(LOSS);
const filledWith = (id: string) => stripsOf(`${id} `.repeat(6));
const spinOf = (base: Spin): Round => playCrown({ base });
const bonusOf = (...free: Spin[]): Round => playCrown({ base: TRIGGER, free });
const charges = (round: Round) => eventsOf(round, 'charge').map(({ multiplier }) => multiplier);
const multiplied = (round: Round) =>
  eventsOf(round, 'multiply').map(({ factor, spinWin }) => [factor, spinWin]);

describe('free spins', () => {
  test.each([
    [2, 0],
    [3, 10],
    [4, 10],
    [6, 10],
  ])('%i S give %i free spins and no pay', (count, spins) => {
    const round = spinOf(showing({ S: count }));
    expect(eventsOf(round, 'freeSpin').map(({ number }) => number)).toEqual(
      Array.from({ length: spins }, (_, index) => index + 1),
    );
    expect(round.payout).toBe(0);
  });

  test('they are played on the free strips', () => {
    const boards = eventsOf(dealAt(crown(filledWith('S'), filledWith('M'))), 'board');
    expect(boards.map(({ cells }) => cells[0]?.[0]?.symbol).join('')).toBe('SMMMMMMMMMM');
  });

  test('the running multiplier starts at zero: a base-game M multiplies only the base spin', () => {
    const round = playCrown({
      base: showing({ H1: 8, S: 3 }, 50),
      free: [showing({ H2: 8 }), showing({ H2: 8 }, 3)],
    });
    expect(charges(round)).toEqual([3]);
    expect(eventsOf(round, 'freeSpinsEnd')[0]?.win).toBe(200 + 600);
    expect(round.payout).toBe(50_000 + 800);
  });

  test('an M on a losing spin multiplies every later win, to the last spin', () => {
    const round = bonusOf(showing({}, 4), showing({ H1: 8 }), ...losses(7), showing({ H2: 8 }));
    expect(multiplied(round)).toEqual([
      [4, 4000],
      [4, 800],
    ]);
  });

  test.each([
    [2, 10],
    [3, 15],
    [5, 15],
  ])('%i S in a free spin make it %i spins', (count, spins) => {
    expect(eventsOf(bonusOf(showing({ S: count })), 'freeSpin')).toHaveLength(spins);
  });

  test('the last spin can retrigger, again and again, and the running multiplier stays', () => {
    const round = bonusOf(showing({}, 6), ...losses(8), TRIGGER, ...losses(4), TRIGGER, showing({ H1: 8 }));
    expect(eventsOf(round, 'retrigger')).toMatchObject([
      { added: 5, spins: 15 },
      { added: 5, spins: 20 },
    ]);
    expect(eventsOf(round, 'freeSpin')).toHaveLength(20);
    expect(round.payout).toBe(6000);
  });

  test('the running multiplier is gone in the next base spin and the next bonus', () => {
    const win = showing({ H1: 8 });
    const charged = [showing({}, 100), ...losses(9)];
    const rounds = playRounds([
      { base: TRIGGER, free: charged },
      { base: win },
      { free: charged },
      { free: [win] },
    ]);
    expect(rounds.map(({ payout }) => payout)).toEqual([0, 1000, 0, 1000]);
  });

  test('a bought round starts at ten free spins, with no base spin', () => {
    const round = playCrown({ free: [showing({ H1: 8 }, 2)] });
    expect(round).toMatchObject({ mode: 'buy', payout: 2000 });
    expect(round.events[0]).toMatchObject({ type: 'freeSpinsStart', spins: 10, cells: [] });
    expect(eventsOf(round, 'board')).toHaveLength(10);
  });

  test('buying costs the whole number of bets that the config states', () => {
    const cost = (text: string) =>
      crown(LIVELY_STRIPS, LIVELY_STRIPS, edited(CROWN_MATH, /cost: \d+/, `cost: ${text}`));
    expect(publicConfig(cost('7777')).modes).toMatchObject([
      { name: 'base', cost: 1 },
      { name: 'buy', cost: 7777 },
    ]);
    expect(refusal(() => cost('99.5'))).toContain('buy.cost: expected a whole number');
  });

  test('strips of nothing but S are refused at load', () => {
    expect(refusal(() => crown(LIVELY_STRIPS, filledWith('S')))).toMatch(
      /^reels\/free\.csv: free spins would never end.*fewer S/,
    );
  });

  test('strips that retrigger for ever and could win, but never do, stop with an error', () => {
    const game = crown(
      LIVELY_STRIPS,
      stripsOf(...Array(5).fill('S S S S S S'), ...Array(2).fill('L4 L4 L4 L4 L4 L4')),
    );
    expect(refusal(() => createDealer(game, { below: () => 0 })('buy'))).toMatch(
      /Free spins ran past 5000.*fewer S/,
    );
  });
});

describe('the cap', () => {
  test('a base win of 25,000× pays 10,000× and ends the round before its free spins', () => {
    const round = spinOf(showing({ H1: 12, S: 3 }, 500));
    expect(typesOf(round)).toEqual(['board', 'wins', 'tumble', 'multiply', 'end']);
    expect(eventsOf(round, 'multiply')[0]?.total).toBe(CAP);
    expect(round.events.at(-1)).toEqual({ type: 'end', payout: CAP, capped: true });
    expect(round.payout).toBe(CAP);
  });

  test('it covers the base spin and free spins together, and no spin or retrigger follows it', () => {
    const round = playCrown({
      base: showing({ H1: 8, S: 3 }, 500),
      free: [showing({ H1: 8 }, 250), showing({ H1: 10, S: 3 }), showing({ H1: 8 })],
    });
    expect(eventsOf(round, 'multiply').map(({ total }) => total)).toEqual([500_000, 750_000, CAP]);
    expect(typesOf(round).slice(-3)).toEqual(['multiply', 'freeSpinsEnd', 'end']);
    expect(eventsOf(round, 'freeSpin')).toHaveLength(2);
    expect(eventsOf(round, 'freeSpinsEnd')[0]?.win).toBe(500_000);
    expect(round.payout).toBe(CAP);
  });

  test('exactly 10,000× reaches it, and 9,900× does not', () => {
    const end = (...factors: number[]) => spinOf(showing({ H1: 12 }, ...factors)).events.at(-1);
    expect(end(100, 100)).toMatchObject({ payout: CAP, capped: true });
    expect(end(100, 50, 25, 20, 3)).toMatchObject({ payout: 990_000, capped: false });
  });

  test('endless tumbles stop when the unmultiplied win reaches it', () => {
    const round = createDealer(crown(filledWith('H1')), new SeededRandom(1))();
    expect(eventsOf(round, 'wins')).toHaveLength(10_000 / 50);
    expect(typesOf(round).slice(-2)).toEqual(['wins', 'end']);
    expect(round.payout).toBe(CAP);
  });
});
