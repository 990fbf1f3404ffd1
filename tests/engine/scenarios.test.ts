import { describe, expect, test } from 'vitest';
import { findScenario, type Game, type Round, scenariosOf, seededDealer } from '../../src/engine/index.ts';
import { fold } from '../support/fold.ts';
import {
  CROWN_MATH,
  crown,
  EMBER_MATH,
  edited,
  ember,
  eventsOf,
  FRUITS,
  fruits,
  LIVELY_STRIPS,
  refusal,
  shippedText,
  winsOf,
  words,
} from '../support/games.ts';

const has = (round: Round, type: Parameters<typeof eventsOf>[1]) => eventsOf(round, type).length > 0;
const jackpot = (count: number) => (round: Round) =>
  winsOf(round).some((win) => win.startsWith(`jackpot SEVEN×${count}`));
const acted = (kind: string) => (round: Round) =>
  eventsOf(round, 'effect').some((event) => event.kind === kind && event.coins.length > 0);
const hasFeature = (round: Round) => has(round, 'freeSpinsStart') || has(round, 'respinsStart');

const MEANINGS: Record<string, (round: Round, game: Game) => boolean> = {
  loss: (round) => round.payout === 0 && round.events.length === 2,
  win: (round) => round.payout > 100 && round.payout < 1500 && !hasFeature(round),
  'big-win': (round, { math }) => round.payout >= 1500 && round.payout < 100 * math.cap,
  'multi-line': (round) => winsOf(round).filter((win) => win.startsWith('line')).length > 1,
  'jackpot-7': jackpot(7),
  'jackpot-8': jackpot(8),
  'jackpot-9': jackpot(9),
  'tumble-chain': (round) => eventsOf(round, 'tumble').length >= 3 && !has(round, 'freeSpinsStart'),
  multiplier: (round) => (has(round, 'multiply') && !hasFeature(round)) || acted('multiplier')(round),
  'free-spins': (round) => has(round, 'freeSpin'),
  retrigger: (round) => has(round, 'retrigger'),
  respins: (round) => has(round, 'respin'),
  collector: acted('collector'),
  payer: acted('payer'),
  upgrader: acted('upgrader'),
  spawner: acted('spawner'),
  mystery: (round) => eventsOf(round, 'reveal').some(({ coins }) => coins.length > 1),
  'cell-multiplier': (round) =>
    eventsOf(round, 'settle').some(({ prizes }) => prizes.some(({ factor }) => factor > 1)),
  'extra-spin': (round) => has(round, 'extraSpin'),
  expand: (round) => eventsOf(round, 'expand').length === 2,
  'full-board': ({ events }, { math }) =>
    events.some(({ type }) => type === 'fullBoard') &&
    fold(events, 0, math.board)
      .slots.flat()
      .filter(({ coin }) => coin).length === 25,
  'max-win': (round, { math }) => round.payout === 100 * math.cap,
};

const classic = fruits({ 'scenarios.json': shippedText(FRUITS, 'scenarios.json') });
const storms = crown(LIVELY_STRIPS, LIVELY_STRIPS, edited(CROWN_MATH, 'cap: 10000', 'cap: 2000'));
const vault = ember(
  edited(edited(EMBER_MATH, /^cap: \d+/m, 'cap: 600'), /landing: \{.*\}/, 'landing: { chance: 0.15 }'),
);

describe.each([
  { game: classic, own: ['multi-line', 'jackpot-7', 'jackpot-8', 'jackpot-9'] },
  { game: storms, own: ['tumble-chain', 'multiplier', 'free-spins', 'retrigger'] },
  {
    game: vault,
    own: words(`multi-line respins spawner payer multiplier upgrader collector
      mystery cell-multiplier extra-spin expand full-board`),
  },
])('$game.id', ({ game, own }) => {
  const names = ['loss', 'win', 'big-win', ...own, 'max-win'];

  test('has the scenarios of its mechanics', () => {
    expect([...scenariosOf(game.math).keys()]).toEqual(names);
  });

  test.each(names)('%s deals what its name says', (name) => {
    for (const from of [0, 1000, 2000, 3001, Number.MAX_SAFE_INTEGER]) {
      const round = seededDealer(game, findScenario(game, name, { from }))();
      expect(MEANINGS[name]?.(round, game)).toBe(true);
    }
  });
});

test('a scenario can be searched for in the buy mode', () => {
  const round = seededDealer(storms, findScenario(storms, 'retrigger', { mode: 'buy' }))('buy');
  expect(has(round, 'retrigger')).toBe(true);
});

test('a stored seed opens a rare scenario with no search', () => {
  expect(seededDealer(classic, findScenario(classic, 'max-win', { limit: 1 }))().payout).toBe(130_000);
});

test('a stored seed that does not fit is passed over', () => {
  const loss = findScenario(classic, 'loss');
  expect(findScenario({ ...classic, seeds: { win: [loss] } }, 'win')).not.toBe(loss);
});

test('a search that finds nothing gives up, and says so', () => {
  expect(refusal(() => findScenario(fruits(), 'max-win', { limit: 1000 }))).toBe(
    'Scenario "max-win" was not found in 1,000 rounds of this math.',
  );
});

test('an unknown scenario is answered with those that exist', () => {
  expect(refusal(() => findScenario(classic, 'retrigger'))).toMatch(
    /^Unknown scenario "retrigger"\. This game has loss, win/,
  );
});
