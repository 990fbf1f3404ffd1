import { describe, expect, test } from 'vitest';
import { runOnThisThread } from '../../src/analysis/blocks.ts';
import { solve } from '../../src/analysis/exact/solve.ts';
import { loadGame, registerMechanic, warningsOf } from '../../src/engine/index.ts';
import { playRound } from '../../src/engine/round.ts';
import { newRoundState } from '../../src/engine/round-state.ts';
import {
  bank,
  NO_SYMBOL,
  playSpin,
  queueFeature,
  reelSetNamed,
  setSymbol,
  z,
} from '../../src/mechanic/index.ts';
import {
  dealAt,
  eventsOf,
  filesOf,
  gameOf,
  refusal,
  scripted,
  stripsOf,
  toCsv,
  winsOf,
} from '../support/games.ts';

// The parts of the interface that no built-in mechanic uses, through mechanics made for each test.

function register(name, start, parts = {}) {
  registerMechanic({ name, title: name, schema: { settings: z.boolean() }, start, ...parts });
}

const symbols = { A: { pays: { 3: 2, 4: 5 } }, B: { pays: { 6: 9 } }, X: {}, Y: {} };
const mathWith = (features, parts = {}) => ({
  board: { reels: 3, rows: 2 },
  cap: 100,
  pay: 'anywhere',
  symbols,
  features: { probe: true, ...features },
  ...parts,
});
/** At stops 0, the top row wins 2× and the board then tumbles to a loss. */
const STRIPS = stripsOf('A A A', 'X Y X', 'B X Y', 'Y B B');

function probed(start, features = {}, parts = {}) {
  register('probe', start);
  return gameOf(mathWith(features, parts), STRIPS);
}

const idsOf = (round) =>
  eventsOf(round, 'board')[0].cells.map((column) => column.map(({ symbol }) => symbol).join(''));
const unrecorded = ({ math }, ...stops) => playRound(newRoundState(math, scripted(...stops)), 'base').payout;

test('the phases of a spin come in their order, with the amounts so far', () => {
  const heard = [];
  const phases = [
    'stopsDrawn',
    'landed',
    'boardShown',
    'winsFound',
    'boardSpent',
    'scattersRead',
    'spinOver',
  ];
  const start = (round) =>
    Object.fromEntries(phases.map((phase) => [phase, () => heard.push(`${phase} ${round.spinWin}`)]));
  unrecorded(probed(start, { tumble: true }));
  expect(heard).toEqual([
    ...['stopsDrawn 0', 'landed 0', 'boardShown 0'],
    ...['winsFound 200', 'boardShown 200', 'boardSpent 200', 'scattersRead 200', 'spinOver 200'],
  ]);
});

test.each([
  [1, (200 + 100) * 2],
  [200, 200 * 2 + 100],
])('a mechanic of order %i takes its turn by that order', (order, payout) => {
  register('adder', (round) => ({ spinOver: () => (round.spinWin += 100) }), { order });
  const game = probed((round) => ({ spinOver: () => (round.spinWin *= 2) }), { adder: true });
  expect(dealAt(game).payout).toBe(payout);
});

test('spinOver has the last word on a loss too, and the cap still holds', () => {
  const game = probed((round) => ({ spinOver: () => (round.spinWin = round.spinWin * 100 + 50) }));
  expect([unrecorded(game, 1, 1, 1), dealAt(game, 1, 1, 1).payout]).toEqual([50, 50]);
  expect(dealAt(game).events.at(-1)).toEqual({ type: 'end', payout: 10_000, capped: true });
});

describe('stopsDrawn', () => {
  const synced = (round) => ({ stopsDrawn: () => round.stops.fill(round.stops[0]) });
  const shortened = (round) => ({
    stopsDrawn() {
      if (round.stops[0] === 0) round.heights[1] = 1;
    },
  });

  test('can move the reels onto a win', () => {
    const round = dealAt(probed(synced), 0, 2, 1);
    expect(eventsOf(round, 'board')[0].stops).toEqual([0, 0, 0]);
    expect([round.payout, unrecorded(probed(synced), 0, 2, 1)]).toEqual([200, 200]);
  });

  test('is enumerated as it plays', async () => {
    register('probe', synced, { shortcuts: { noDraws: true } });
    // Two of the first reel's four stops show its A, and then so do the other reels.
    const { rtp } = await solve(gameOf(mathWith(), STRIPS).math, 'base', 'full', runOnThisThread);
    expect(rtp).toBeCloseTo((2 / 4) * 2, 12);
  });

  test.each([
    ['anywhere', {}],
    ['ways', { symbols: { ...symbols, A: { pays: { 3: 2 } }, B: {} } }],
    ['lines', { symbols: { ...symbols, A: { pays: { 3: 2 } }, B: {} }, lines: [[0, 1, 0]] }],
  ])('can shorten a reel, whose lost cell then pays nothing with "pay: %s"', (pay, parts) => {
    const whole = probed(() => ({}), {}, { pay, ...parts });
    expect(dealAt(whole, 0, 3, 0).payout).toBe(200);
    const game = probed(shortened, {}, { pay, ...parts });
    expect(idsOf(dealAt(game, 0, 3, 0))).toEqual(['AX', 'B', 'AX']);
    expect([dealAt(game, 0, 3, 0).payout, unrecorded(game, 0, 3, 0)]).toEqual([0, 0]);
  });

  test('a short reel keeps its height through a tumble, and has it back for the next spin', () => {
    const boards = [];
    const start = (round) => ({
      ...shortened(round),
      boardSpent: () =>
        boards.push(
          [...round.board].map((symbol) => (symbol === NO_SYMBOL ? '-' : round.ids[symbol])).join(''),
        ),
    });
    const state = newRoundState(probed(start, { tumble: true }).math, scripted(0, 0, 0, 1, 1, 1));
    playRound(state, 'base');
    playRound(state, 'base');
    expect(boards).toEqual(['YXB-BX', 'XBYXXY']);
  });
});

test('a flag falls with its symbol, and no new symbol has one', () => {
  const seen = [];
  const start = (round) => ({
    landed() {
      seen.push([...round.flags]);
      round.flags.set([1, 2]);
    },
    boardSpent: () => seen.push([...round.flags]),
  });
  const state = newRoundState(probed(start, { tumble: true }).math, scripted(3, 3, 3));
  playRound(state, 'base');
  playRound(state, 'base');
  // The A in the lower row wins and leaves with its 2. The Y above it falls with its 1.
  expect(seen.slice(0, 3).map((flags) => flags.join(''))).toEqual(['000000', '010000', '000000']);
});

describe('a mechanic that rewrites the board', () => {
  const start = (round) => ({
    landed() {
      for (const cell of round.board.keys()) setSymbol(round, cell, round.ids.indexOf('B'));
    },
  });

  test('is paid on the new symbols, which are those that the player sees', () => {
    const round = dealAt(probed(start));
    expect([idsOf(round), winsOf(round)]).toEqual([['BB', 'BB', 'BB'], ['anywhere B×6 900']]);
  });

  test.each([
    [undefined, true],
    ['rewrites', false],
  ])('with changesBoard %s, a warning that the strips cannot reach a pay is %s', (changesBoard, isGiven) => {
    register('probe', start, { changesBoard });
    const files = filesOf(mathWith(), STRIPS);
    const warnings = warningsOf(loadGame('made-up', files), files);
    expect(warnings.some(({ kind }) => kind === 'unreachable')).toBe(isGiven);
  });
});

test('two kinds of valued symbol draw in the same order with recording on and off', () => {
  const start = (round) => ({
    valuedSymbols: ['X', 'Y'].map((id) => ({
      symbol: round.ids.indexOf(id),
      draw: () => round.random.below(100),
      show: (value) => ({ value }),
    })),
    spinOver: () => (round.spinWin = round.valueSums[round.ids.indexOf('Y')]),
  });
  register('probe', start, { shortcuts: { countsOnly: true } });
  const game = gameOf(mathWith({ tumble: true }), STRIPS);
  // The two X draw first, then the Y that landed, and last the Y that falls in.
  const draws = [0, 0, 0, 1, 2, 4, 8];
  expect([dealAt(game, ...draws).payout, unrecorded(game, ...draws)]).toEqual([12, 12]);
});

describe('queueFeature', () => {
  const queuing = (name, amount) => (round) => ({
    feature: {
      isTriggered: () => true,
      play() {
        bank(round, amount);
        queueFeature(round, name);
      },
    },
  });
  const bonus = (round) => ({
    feature: { isTriggered: () => false, play: () => playSpin(round, reelSetNamed(round, 'bonus')) },
  });

  function gameQueuing(name, amount) {
    register('bonus', bonus, { reelSet: 'bonus', order: 1 });
    register('probe', queuing(name, amount));
    const files = filesOf(mathWith({ bonus: true }), STRIPS);
    return loadGame('made-up', { ...files, 'reels/bonus.csv': toCsv(stripsOf('B B B')) });
  }

  test('plays another mechanic’s feature next, on that one’s own strips', () => {
    const round = dealAt(gameQueuing('bonus', 30));
    expect([winsOf(round), round.payout]).toEqual([['anywhere A×3 200', 'anywhere B×6 900'], 1130]);
  });

  test('plays nothing once the cap is reached', () => {
    expect(eventsOf(dealAt(gameQueuing('bonus', 10_000)), 'board')).toHaveLength(1);
  });

  test('names a feature that the game lacks', () => {
    expect(refusal(() => dealAt(gameQueuing('wheel', 0)))).toBe('This game has no wheel feature to start.');
  });
});
