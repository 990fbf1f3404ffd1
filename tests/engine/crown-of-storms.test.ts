import { describe, expect, test } from 'vitest';
import { createDealer, publicConfig, type Round } from '../../src/engine/index.ts';
import {
  FACTORS,
  LOSS,
  PAYING,
  playCrown,
  playRounds,
  type Spin,
  showing,
  WEIGHTS,
} from '../support/crown-script.ts';
import { fold } from '../support/fold.ts';
import { crown, dealAt, eventsOf, LIVELY_STRIPS, stripsOf, typesOf, winsOf } from '../support/games.ts';

const CAP = 1_000_000;
const TRIGGER = showing({ S: 3 });
const filledWith = (id: string) => stripsOf(`${id} `.repeat(6));
const spinOf = (base: Spin): Round => playCrown({ base });
const bonusOf = (...free: Spin[]): Round => playCrown({ base: TRIGGER, free });
const lastBoard = (round: Round) => fold(round.events, CAP).board;
const charges = (round: Round) => eventsOf(round, 'charge').map(({ multiplier }) => multiplier);
const multiplied = (round: Round) =>
  eventsOf(round, 'multiply').map(({ factor, spinWin }) => [factor, spinWin]);

/** Ten H1, whose refills bring the five L1 to eight. */
const chain = (bottomRow: string, ...factors: number[]): Spin => ({
  rows: [
    'L1 L1 L1 . . .',
    'H1 H1 H1 H1 H1 H1',
    'H1 H1 H1 H1 . .',
    'L1 L1 L1 L1 L1 .',
    '. . . . . .',
    bottomRow,
  ],
  factors,
});

describe('worked examples', () => {
  test('ten H1 and then eight L1 pay 25.5×', () => {
    const round = spinOf(chain('. . . . . .'));
    expect(typesOf(round)).toEqual(['board', 'wins', 'tumble', 'wins', 'tumble', 'end']);
    expect(winsOf(round)).toEqual(['anywhere H1×10 2500', 'anywhere L1×8 50']);
    expect(eventsOf(round, 'wins').map(({ spinWin }) => spinWin)).toEqual([2500, 2550]);
    expect(round.payout).toBe(2550);
  });

  test('25.5× with multipliers of 2, 5 and 10 pays 433.5×, multiplied once after the last tumble', () => {
    const round = spinOf(chain('M . M . M .', 2, 5, 10));
    expect(typesOf(round)).toEqual(['board', 'wins', 'tumble', 'wins', 'tumble', 'multiply', 'end']);
    expect(winsOf(round)).toEqual(['anywhere H1×10 2500', 'anywhere L1×8 50']);
    expect(multiplied(round)).toEqual([[17, 43_350]]);
    expect(eventsOf(round, 'multiply')[0]?.cells).toEqual([0, 2, 4].map((col) => ({ col, row: 4 })));
    expect(round.payout).toBe(43_350);
  });

  test('a bonus of 10×5, 5×15, 8×15 and a losing spin that charges to 35 pays 245×', () => {
    const round = bonusOf(
      showing({ H1: 8 }, 2, 3),
      showing({ H2: 10 }, 10),
      showing({ L1: 12 }),
      showing({}, 20),
    );
    expect(charges(round)).toEqual([5, 15, 35]);
    expect(multiplied(round)).toEqual([
      [5, 5000],
      [15, 7500],
      [15, 12_000],
    ]);
    expect(eventsOf(round, 'freeSpinsEnd')).toEqual([{ type: 'freeSpinsEnd', win: 24_500 }]);
    expect(round.payout).toBe(24_500);
  });
});

describe('basic wins', () => {
  const PAYS: [string, number, number, number][] = [
    ['H1', 1000, 2500, 5000],
    ['H2', 200, 500, 1500],
    ['H3', 150, 200, 1200],
    ['L1', 50, 100, 800],
    ['L2', 40, 50, 500],
    ['L3', 30, 80, 400],
    ['L4', 30, 30, 200],
  ];

  test.each(PAYS)(
    '%s pays nothing for 7, and its three tiers for 8-9, 10-11 and 12-30',
    (id, low, middle, top) => {
      const paid = [7, 8, 9, 10, 11, 12, 13, 30].map((count) => spinOf(showing({ [id]: count })).payout);
      expect(paid).toEqual([0, low, low, middle, middle, top, top, top]);
    },
  );

  test('seven symbols pay, and S and M pay nothing however many show', () => {
    const { symbols } = publicConfig(crown(LIVELY_STRIPS));
    expect(symbols.filter(({ pays }) => Object.keys(pays).length > 0).map(({ id }) => id)).toEqual(PAYING);
    expect(winsOf(spinOf(showing({ S: 12 }, ...Array(12).fill(2))))).toEqual([]);
  });

  test('symbols that win together share one event and one tumble', () => {
    const round = spinOf(showing({ H2: 8, L3: 10, L4: 12 }));
    expect(eventsOf(round, 'wins')[0]?.wins.map(({ amount }) => amount)).toEqual([200, 80, 200]);
    expect(eventsOf(round, 'tumble')[0]?.removed).toHaveLength(30);
    expect(eventsOf(round, 'wins')[0]?.spinWin).toBe(480);
  });
});

describe('tumbles', () => {
  const round = spinOf({
    rows: [
      'L3 .  .  .  .  .',
      'L4 .  L3 .  .  .',
      // The window:
      'L1 S  M  .  H1 .',
      'H1 H1 L1 .  H1 .',
      'L2 H1 H1 .  .  .',
      'H1 L2 S  .  .  .',
      'H2 H1 L2 .  .  .',
    ],
    factors: [8],
  });
  const column = (col: number) => lastBoard(round)[col]?.map(({ symbol }) => symbol);

  test('the winners explode, and nothing else', () => {
    const removed = eventsOf(round, 'tumble').flatMap((event) =>
      event.removed.map(({ col, row }) => `${col}${row}`),
    );
    expect(removed).toEqual(['01', '03', '11', '12', '14', '22', '40', '41']);
  });

  test('survivors fall in order, under refills from just above the window', () => {
    expect(column(0)).toEqual(['L3', 'L4', 'L1', 'L2', 'H2']);
    expect(eventsOf(round, 'tumble')[0]?.added.map((cells) => cells.length)).toEqual([2, 3, 1, 0, 2, 0]);
    expect(eventsOf(round, 'tumble')[0]?.added[0]).toEqual([{ symbol: 'L3' }, { symbol: 'L4' }]);
  });

  test('S and M stay but fall, and M keeps the value it landed with', () => {
    expect(column(1)?.slice(3)).toEqual(['S', 'L2']);
    expect(column(2)).toEqual(['L3', 'M', 'L1', 'S', 'L2']);
    expect(eventsOf(round, 'multiply')).toMatchObject([{ factor: 8, cells: [{ col: 2, row: 1 }] }]);
  });

  test('each tumble of a chain goes on up the strip', () => {
    const rowsOf = (id: string) => Array(2).fill(`${id} `.repeat(6));
    const chained = spinOf({ rows: [...rowsOf('H1'), ...rowsOf('H2'), ...showing({ H1: 12 }).rows] });
    expect(winsOf(chained)).toEqual(['anywhere H1×12 5000', 'anywhere H2×12 1500', 'anywhere H1×12 5000']);
    expect(chained.payout).toBe(11_500);
  });

  const short = crown(
    stripsOf(
      'H1 H1 H1 H1 H2 H2',
      'H1 H1 H1 H1 H3 H3',
      'L1 L2 L3 L4 L1 L2',
      'L3 L4 L1 L2 L3 L4',
      'H2 H3 L1 L2 L3 L4',
      'L4 L3 L2 L1 H2 H3',
      'H3 H2 H3 H2 L1 L2',
    ),
  );

  test('a window wraps from the last stop to the first', () => {
    const [board] = eventsOf(dealAt(short, 5, 2, 2, 2, 2, 2), 'board');
    expect(board?.stops).toEqual([5, 2, 2, 2, 2, 2]);
    expect(board?.cells[0]?.map(({ symbol }) => symbol)).toEqual(['L4', 'H3', 'H1', 'H1', 'L1']);
  });

  test('refills wrap from the first stop to the last', () => {
    const [tumble] = eventsOf(dealAt(short), 'tumble');
    expect(tumble?.added.map((cells) => cells.map(({ symbol }) => symbol).join(' '))).toEqual([
      'L4 H3',
      'L3 H2',
      'L2 H3',
      'L1 H2',
      '',
      '',
    ]);
  });

  test('an M that arrives in a refill multiplies the whole spin', () => {
    const refilled = spinOf({ rows: ['M . . . . .', ...showing({ H1: 8 }, 2).rows], factors: [2, 25] });
    expect(eventsOf(refilled, 'tumble')[0]?.added[0]?.[1]).toEqual({ symbol: 'M', factor: 25 });
    expect(refilled.payout).toBe(27_000);
  });

  test('an S that arrives in a refill counts towards free spins and towards a retrigger', () => {
    const late = { rows: ['S . . . . .', ...showing({ H1: 8, S: 2 }).rows] };
    const both = playCrown({ base: late, free: [late] });
    expect(eventsOf(both, 'freeSpinsStart')[0]?.cells).toHaveLength(3);
    expect(eventsOf(both, 'freeSpin')).toHaveLength(15);
  });
});

describe('multipliers', () => {
  test.each(['base', 'free'] as const)(
    'M takes its 14 values in the proportions of the %s weights',
    (set) => {
      // An even sweep of the draws, one for each tenth of a unit of weight.
      const tenths = WEIGHTS[set].map((weight) => Math.round(weight * 10));
      const steps = tenths.reduce((sum, each) => sum + each);
      let step = 0;
      const deal = createDealer(crown(filledWith('M')), {
        below: (bound) => (bound === 1 ? 0 : Math.floor(((step++ % steps) + 0.5) * (bound / steps))),
      });
      const drawn: (number | undefined)[] = [];
      while (drawn.length < steps) {
        const boards = eventsOf(deal(set === 'base' ? 'base' : 'buy'), 'board');
        drawn.push(...boards.flatMap(({ cells }) => cells.flat().map(({ factor }) => factor)));
      }
      const sweep = drawn.slice(0, steps);
      expect(FACTORS.map((factor) => sweep.filter((each) => each === factor).length)).toEqual(tenths);
    },
  );

  test('a win with no multiplier is paid as it is, in the base game and while the running one is zero', () => {
    for (const round of [spinOf(showing({ H1: 8 })), bonusOf(showing({ H1: 8 }))]) {
      expect(multiplied(round)).toEqual([]);
      expect(round.payout).toBe(1000);
    }
  });

  test('a multiplier with no win pays nothing, and is gone by the next spin', () => {
    const rounds = playRounds([{ base: showing({}, 500) }, { base: showing({ H1: 8 }) }]);
    expect(rounds.map(typesOf)[0]).toEqual(['board', 'end']);
    expect(rounds.map(({ payout }) => payout)).toEqual([0, 1000]);
  });

  test('a spin with no win pays nothing', () => {
    expect(spinOf(LOSS)).toMatchObject({
      payout: 0,
      events: [{ type: 'board' }, { type: 'end', payout: 0, capped: false }],
    });
  });
});
