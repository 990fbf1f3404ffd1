import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readLookup } from '../../src/stake/publish/lookup.ts';
import { translate } from '../../src/stake/translate.ts';
import { cli, writeFolder } from '../support/cli.ts';
import { eventsOf, refusal, typesOf } from '../support/games.ts';
import {
  at,
  CONFIG_FE,
  column,
  FEATURE,
  FREE_SPIN,
  final,
  LOSS,
  PLAIN,
  reveal,
  TINY,
  TRIGGER,
  total,
  won,
} from '../support/sdk-books.ts';

const roundOf = (...events) => translate(events, TINY, 'base').round;

test("padding is hidden, a wild's 1 is no multiplier, and the book says which reels tease", () => {
  expect(roundOf(reveal('S W1 W2 S', 'S M2 A S'), final(0)).events[0]).toEqual({
    type: 'board',
    cells: [
      [{ symbol: 'W' }, { symbol: 'W', multiplier: 2 }],
      [{ symbol: 'M', factor: 2 }, { symbol: 'A' }],
    ],
    stops: [4, 9],
    teases: [1],
  });
});

test('the hidden cell falls into view, and a cell that is listed twice bursts once', () => {
  const tumble = (explodingSymbols, ...columns) => ({
    type: 'tumbleBoard',
    explodingSymbols,
    newSymbols: columns.map(column),
  });
  const round = roundOf(
    reveal('M3 A B B', 'S A A B'),
    tumble(at([0, 1], [0, 1], [1, 1], [1, 2]), 'W', 'B A'),
    tumble(at([0, 2]), 'S', ''),
    final(0),
  );
  expect(eventsOf(round, 'tumble').map(({ removed, added }) => [removed.length, added])).toEqual([
    [3, [[{ symbol: 'M', factor: 3 }], [{ symbol: 'A' }, { symbol: 'S' }]]],
    [1, [[{ symbol: 'W' }], []]],
  ]);
});

test("free spins are counted from 1, and their win is not the book's, which can be 1 short", () => {
  const { round, sources } = translate(FEATURE, TINY, 'buy');
  expect([
    eventsOf(round, 'freeSpin').map(({ number }) => number),
    eventsOf(round, 'freeSpinsEnd')[0].win,
  ]).toEqual([[1, 2], 300]);
  expect(sources.filter((_, index) => round.events[index].type === 'board')).toEqual([0, 4, 8]);
});

test('a retrigger gives the new total', () => {
  const round = roundOf(
    PLAIN,
    TRIGGER,
    { type: 'freeSpinRetrigger', totalFs: 7, positions: at([0, 1]) },
    final(0),
  );
  expect(eventsOf(round, 'retrigger')).toEqual([
    { type: 'retrigger', cells: [{ col: 0, row: 0 }], added: 5, spins: 7 },
  ]);
});

test.each([
  ['a win', [won(700, 1000), { type: 'wincap', amount: 1000 }]],
  [
    'a multiplier, with no wincap',
    [
      won(400),
      { type: 'boardMultiplierInfo', multInfo: { positions: [] }, winInfo: { boardMult: 3, totalWin: 1200 } },
    ],
  ],
])('after %s reaches the cap, spins go on and wins pay nothing', (_, reaching) => {
  const round = roundOf(
    PLAIN,
    TRIGGER,
    FREE_SPIN,
    PLAIN,
    ...reaching,
    total(1000),
    FREE_SPIN,
    PLAIN,
    won(100),
    total(1000),
    final(1000),
  );
  expect(typesOf(round).slice(-3)).toEqual(['freeSpin', 'board', 'end']);
  expect([round.events.findLast((event) => 'total' in event).total, round.events.at(-1).capped]).toEqual([
    1000,
    true,
  ]);
});

test.each([
  [[PLAIN, { type: 'wheel' }, final(0)], 'Event 1 of the round, "wheel", is not one that can be presented.'],
  [[{ type: 'reveal' }, final(0)], '"reveal", has no valid "board"'],
  [[reveal('A A A A'), final(0)], 'not 2×2'],
  [[reveal('A A X A', 'A A A A'), final(0)], 'a symbol, "X"'],
  [[PLAIN], 'no "finalWin"'],
])('book %# is refused with its cause', (events, message) => {
  expect(() => roundOf(...events)).toThrow(message);
});

test('books prints a book that it cannot present as a round that only pays, and goes on', () => {
  const lines = [[{ type: 'wheel' }, final(250)], LOSS].map((events, id) =>
    JSON.stringify({ id, payoutMultiplier: events.at(-1).amount, events }),
  );
  const folder = writeFolder({
    'b.jsonl': `\ufeff${lines.join('\r\n\r\n')}`,
    'fe.json': `\ufeff${JSON.stringify(CONFIG_FE)}`,
  });
  const { status, stdout, stderr } = cli(
    'books',
    join(folder, 'b.jsonl'),
    '--config',
    join(folder, 'fe.json'),
  );
  expect([status, stderr]).toEqual([
    1,
    'Book 0: Event 0 of the round, "wheel", is not one that can be presented.\n',
  ]);
  expect(
    stdout
      .trim()
      .split('\n')
      .map(JSON.parse)
      .map((round) => [round.payout, typesOf(round)]),
  ).toEqual([
    [250, ['end']],
    [0, ['board', 'end']],
  ]);
});

test('a lookup table keeps 64-bit weights, as a spreadsheet saves it too', () => {
  const clean = readLookup('t.csv', '1,18000000000000000001,0\n2,3,50\n');
  expect(clean.total).toBe(18_000_000_000_000_000_004n);
  expect(
    readLookup('t.csv', '\ufeffMy table\r\nid;weight;payout\r\n1;18000000000000000001;0\r\n\r\n2; 3;50'),
  ).toEqual(clean);
  expect(refusal(() => readLookup('t.csv', '1,1.8E+19,0\n'))).toContain('t.csv row 1');
});
