import { describe, expect, test } from 'vitest';
import { whyNotExact } from '../../../src/analysis/exact/methods.ts';
import { createDealer, loadGame, seededDealer, warningsOf } from '../../../src/engine/index.ts';
import { eventsOf, filesOf, gameOf, refusal, scripted, typesOf, words } from '../../support/games.ts';
import { FREE_SPINS, PAYS, ROWS, replay } from './second-calculation.ts';

const STRIPS = ['A B S A B B W A S B A A', 'B A A S B W B S A B A B', 'A S B B A W A B S B A B'].map(words);
const MULTIPLIER = { 2: 2, 3: 1 };

function mathOf(base, free = undefined, change = {}) {
  return {
    board: { reels: 3, rows: ROWS },
    cap: 100_000,
    pay: 'lines',
    lines: [
      [0, 0, 0],
      [1, 1, 1],
    ],
    symbols: {
      A: { pays: { 3: PAYS.A } },
      B: { pays: { 3: PAYS.B } },
      W: { wild: true, ...base },
      S: { scatter: true },
    },
    ...(free && {
      buy: { feature: 'freeSpins', cost: 10 },
      features: {
        freeSpins: {
          symbol: 'S',
          count: 3,
          spins: FREE_SPINS,
          retrigger: { count: 3, spins: 1 },
          ...(Object.keys(free).length > 0 && { symbols: { W: free } }),
        },
      },
    }),
    ...change,
  };
}

/** The stops of STRIPS that show nothing, a wild on the top row, and a scatter. */
const [PLAIN, WILD, SCATTERS] = [
  [10, 9, 2],
  [6, 5, 5],
  [2, 3, 1],
];
const dealt = (math, ...spins) => createDealer(gameOf(math, STRIPS), scripted(...spins.flat()))();

describe('play agrees with a second calculation', () => {
  test.each([
    [{ respins: true }, {}],
    [{ respins: true, expands: true }, {}],
    [{ respins: true, expands: true, multiplier: MULTIPLIER }, { sticky: true }],
    [{ sticky: true }, {}],
    [{}, { sticky: true, multiplier: MULTIPLIER }],
    [{ walks: true, multiplier: MULTIPLIER }, {}],
    [{ walks: true }, { multiplier: MULTIPLIER, respins: true }],
    [{ walks: true, respins: true }, {}],
    [{ walks: true, respins: true, expands: true, multiplier: MULTIPLIER }, { respins: false }],
    [{ respins: true }, { respins: false }],
  ])('a wild with %j, and %j in free spins', (base, free) => {
    const deal = seededDealer(gameOf(mathOf(base, free), STRIPS), 1);
    let held = 0;
    for (let index = 0; index < 1500; index++) {
      const isBought = index % 10 === 9;
      const round = deal(isBought ? 'buy' : 'base');
      const boards = eventsOf(round, 'board');
      held += eventsOf(round, 'wildsHeld').length;
      expect({
        boards: boards.map(({ cells }) => cells),
        payout: round.payout,
        respins: eventsOf(round, 'wildRespin').length,
        freeSpins: eventsOf(round, 'freeSpin').length,
      }).toEqual(replay(boards, STRIPS, base, { ...base, ...free }, isBought));
    }
    expect(held).toBeGreaterThan(100);
  });
});

test('a walker states each step, and its last respin comes as it leaves', () => {
  const round = dealt(mathOf({ walks: true, respins: true }), [PLAIN[0], WILD[1], PLAIN[2]], PLAIN, PLAIN);
  expect(eventsOf(round, 'wildsHeld')).toEqual([
    { type: 'wildsHeld', wilds: [{ col: 0, row: 0, cell: { symbol: 'W' }, from: { col: 1, row: 0 } }] },
    { type: 'wildsHeld', wilds: [], gone: [{ col: 0, row: 0 }] },
  ]);
  expect(eventsOf(round, 'wildRespin').map(({ number }) => number)).toEqual([1, 2]);
});

test('a reel that is held whole does not expand again', () => {
  const round = dealt(mathOf({ expands: true, respins: true }), [PLAIN[0], WILD[1], PLAIN[2]], PLAIN);
  expect(eventsOf(round, 'wildsExpand')).toHaveLength(1);
  expect(eventsOf(round, 'wildsHeld')[0].wilds.map(({ col, row }) => [col, row])).toEqual([
    [1, 0],
    [1, 1],
  ]);
});

test('a feature starts from its own board, and the respin that is due follows it', () => {
  const strips = STRIPS.with(0, words('S W A B A B'));
  const stops = [[0, SCATTERS[1], SCATTERS[2]], ...Array(FREE_SPINS + 1).fill([2, PLAIN[1], PLAIN[2]])];
  const round = createDealer(gameOf(mathOf({ respins: true }, {}), strips), scripted(...stops.flat()))();
  expect(typesOf(round).filter((type) => !['wins', 'freeSpin', 'board'].includes(type))).toEqual([
    'freeSpinsStart',
    'freeSpinsEnd',
    'wildRespin',
    'wildsHeld',
    'end',
  ]);
  expect(eventsOf(round, 'freeSpinsStart')[0].cells).toHaveLength(3);
});

test('a multiplier symbol behind a held wild multiplies nothing', () => {
  const math = mathOf({ respins: true });
  const game = gameOf(
    {
      ...math,
      symbols: { ...math.symbols, M: {} },
      features: { multipliers: { symbol: 'M', values: { base: { 5: 1 } } } },
    },
    ['A S', 'W S M S', 'A S'].map(words),
  );
  const round = createDealer(game, scripted(0, 0, 0, 0, 2, 0, 0))();
  expect(round.payout).toBe((2 * PAYS.A * 100) / ROWS);
});

test('a walker leaves where a sticky wild is in its way', () => {
  const math = mathOf({ walks: true, respins: true });
  const game = gameOf(
    { ...math, symbols: { ...math.symbols, V: { wild: true, sticky: true } } },
    ['A B S', 'V B A', 'W B A'].map(words),
  );
  expect(eventsOf(createDealer(game, scripted(0, 0, 0, 1, 1, 1))(), 'wildsHeld')).toEqual([
    { type: 'wildsHeld', wilds: [{ col: 1, row: 0, cell: { symbol: 'V' } }], gone: [{ col: 2, row: 0 }] },
  ]);
});

test('a walker takes the lowest row of a shorter reel', () => {
  const math = mathOf({ walks: true, respins: true }, undefined, { board: { reels: 3, rows: [2, 2, 3] } });
  const round = dealt(math, [PLAIN[0], PLAIN[1], WILD[2] - 2], ...Array(3).fill(PLAIN));
  expect(eventsOf(round, 'wildsHeld')[0].wilds).toEqual([
    { col: 1, row: 1, cell: { symbol: 'W' }, from: { col: 2, row: 2 } },
  ]);
});

test('a reel with a held wild keeps its height, while the others draw theirs', () => {
  const change = { board: { reels: 3, rows: { 2: 1, 4: 1 } }, pay: 'ways', lines: undefined };
  const deal = seededDealer(gameOf(mathOf({ respins: true }, undefined, change), STRIPS), 1);
  const kept = { held: new Set(), others: new Set() };
  for (let index = 0; index < 200; index++) {
    const round = deal();
    const boards = eventsOf(round, 'board');
    eventsOf(round, 'wildsHeld').forEach(({ wilds }, spin) => {
      for (const col of [0, 1, 2]) {
        const isSame = boards[spin].cells[col].length === boards[spin + 1].cells[col].length;
        kept[wilds.some((wild) => wild.col === col) ? 'held' : 'others'].add(isSame);
      }
    });
  }
  expect(kept).toEqual({ held: new Set([true]), others: new Set([true, false]) });
});

describe('walkers that land on every spin', () => {
  const always = (change) =>
    seededDealer(
      gameOf(mathOf({ walks: true, respins: true }, undefined, change), STRIPS.with(2, ['W', 'A'])),
      1,
    )();

  test('give 500 respins', () => {
    expect(eventsOf(always(), 'wildRespin')).toHaveLength(500);
  });

  test('give none after the cap', () => {
    const round = always({ cap: 10 });
    expect([round.payout, ...typesOf(round).slice(-2)]).toEqual([1000, 'wins', 'end']);
  });
});

test.each([{ sticky: true }, { respins: true }])('no figure is called exact with %j', (keys) => {
  expect(whyNotExact(gameOf(mathOf(keys, {}), STRIPS).math)).toMatch(/held wilds depend on more than/);
});

test.each([
  [mathOf({ wild: false, sticky: true }), 'symbols.W.sticky: needs "wild: true"'],
  [mathOf({ scatter: true, walks: true }), 'symbols.W.walks: cannot be on a scatter'],
  [mathOf({}, { wild: false, respins: true }), 'features.freeSpins.symbols.W.respins: needs "wild: true"'],
  [mathOf({ respins: true }, undefined, { features: { tumble: true } }), 'cannot share a game with tumble'],
])('a game is refused with the reason (%#)', (math, reason) => {
  expect(refusal(() => gameOf(math, STRIPS))).toContain(reason);
});

describe('warnings', () => {
  const warned = (math, strips = STRIPS) => {
    const files = filesOf(math, strips);
    return warningsOf(loadGame('test', files), files)
      .filter(({ kind }) => ['unread-field', 'endless'].includes(kind))
      .map(({ message }) => message)
      .join('\n');
  };

  test.each([
    [mathOf({ sticky: true }), /W\.sticky: never acts, since no spin follows/],
    [mathOf({ walks: true }, { walks: false }), /W\.walks: never acts/],
    [mathOf({ walks: true }, { sticky: true }), /freeSpins\.symbols\.W\.sticky: never acts, since W walks/],
    [mathOf({ sticky: true, respins: true }), /W\.sticky: never acts, since "respins" already holds/],
  ])('name a key that can never act (%#)', (math, message) => {
    expect(warned(math)).toMatch(message);
  });

  test('name walkers that hardly ever leave the board empty', () => {
    expect(warned(mathOf({ walks: true, respins: true }), STRIPS.with(2, words('W A B')))).toMatch(
      /over 10 respins on average/,
    );
  });

  test('leave keys that act alone', () => {
    const games = [
      mathOf({ sticky: true }, {}),
      mathOf({ walks: true, respins: true }),
      mathOf({}, { walks: true }),
    ];
    expect(games.map((math) => warned(math))).toEqual(['', '', '']);
  });
});
