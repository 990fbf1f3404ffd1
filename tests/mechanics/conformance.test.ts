import { describe, expect, test } from 'vitest';
import { conformanceChecks } from '../../src/conformance/index.ts';
import { registeredClient } from '../../src/mechanic/client/registry.ts';
import * as builtIn from '../../src/mechanics/built-in.ts';
import { clusterGame } from '../support/cluster-games.ts';
import { collectGame } from '../support/collect-games.ts';
import { avalanche, book, changing, plainScatter, tripled } from '../support/feature-games.ts';
import {
  CROWN,
  CROWN_MATH,
  crown,
  EMBER,
  EMBER_MATH,
  edited,
  ember,
  FRUITS,
  gameOf,
  LIVELY_STRIPS,
  words,
} from '../support/games.ts';
import { modeGame } from '../support/mode-game.ts';
import { pickGame, THREE_FEATURES, threeFeatures, variableGame, wheelGame } from '../support/prize-games.ts';
import { LINES, WAYS, wildGame } from '../support/wild-games.ts';

// One row for each built-in mechanic: the options of `conformanceChecks`, short of `math` and `client`.
// A game is a shipped game's id, a folder, or what `gameOf` and its like return.
const ROWS = {
  anywhere: { games: [CROWN] },

  clusters: {
    games: [
      clusterGame({}, {}, { board: { reels: 5, rows: [3, 4, 5, 4, 3] } }),
      clusterGame({ tumble: { ladder: [1, 2, 3] } }, { W: { wild: true, multiplier: { 2: 3, 3: 1 } } }),
    ],
    rounds: 60,
  },

  collect: {
    games: [
      collectGame(),
      collectGame({ freeSpinsOnly: true, freeValues: { 3: 1, 20: 1 } }, { multiplier: 2 }, { tumble: true }),
    ],
    rounds: 40,
  },

  expandingWilds: {
    games: [
      wildGame({ ...LINES, symbols: { W: { wild: true, expands: true } } }),
      wildGame({
        ...WAYS,
        symbols: { W: { wild: true, multiplier: { 2: 3, 3: 1 } } },
        features: { freeSpins: { symbol: 'S', count: 3, spins: 3, symbols: { W: { expands: true } } } },
      }),
    ],
    rounds: 100,
  },

  freeSpins: { games: [CROWN, tripled(), changing(), avalanche(), modeGame()], rounds: 100 },

  heldWilds: {
    games: [
      wildGame({ ...LINES, symbols: { W: { wild: true, expands: true, respins: true } } }),
      wildGame({
        ...LINES,
        symbols: { W: { wild: true, multiplier: { 2: 3, 3: 1 } } },
        features: { freeSpins: { symbol: 'S', count: 3, spins: 4, symbols: { W: { sticky: true } } } },
      }),
      wildGame(
        {
          ...WAYS,
          symbols: { W: { wild: true, walks: true, respins: true }, V: { wild: true, sticky: true } },
          features: { freeSpins: { symbol: 'S', count: 3, spins: 2 } },
        },
        ['W', 'W', 'V', 'W', 'A'].map((id) => words(`A B C C ${id} S B A A C B B C A C B`)),
      ),
      wildGame(
        {
          ...WAYS,
          board: { reels: 5, rows: { 2: 1, 3: 1, 5: 1 } },
          symbols: { W: { wild: true, walks: true, respins: true, expands: true } },
          features: { freeSpins: { symbol: 'S', count: 3, spins: 2 } },
        },
        ['A', 'W', 'W', 'B', 'C'].map((id) => words(`A B C C ${id} S B A A C B B C A C B`)),
      ),
      gameOf(
        {
          board: { reels: 3, rows: 3 },
          cap: 500,
          pay: 'lines',
          lines: [[1, 1, 1]],
          symbols: {
            A: { pays: { 3: 2 } },
            W: { wild: true, walks: true, respins: true },
            S: { scatter: true },
            P: { scatter: true },
            C: {},
          },
          features: THREE_FEATURES,
        },
        ['A', 'A', 'W'].map((id) => words(`A S A A C C A ${id} A A P A A A A A A A`)),
      ),
    ],
    rounds: 40,
  },

  holdAndWin: {
    games: [EMBER, ember(edited(EMBER_MATH, '{ chance: 0.07 }', '{ count: { 0: 6, 1: 3, 2: 1 } }'))],
    rounds: 100,
    secret: ['landing.chance', 'landing.count', 'cellFactors.chance', 'extraSpins.chance'].map(
      (key) => `features.holdAndWin.${key}`,
    ),
  },

  ladder: {
    games: [
      avalanche(),
      avalanche({ ladder: { step: 2, keep: true } }),
      avalanche({ ladder: { keep: true, freeSpinsOnly: true } }),
    ],
    rounds: 100,
  },

  leavingScatters: { games: [avalanche({ scatters: 'leave' })], rounds: 100 },

  lines: {
    games: [FRUITS, wildGame({ ...LINES, direction: 'both' }), wildGame({ ...LINES, direction: 'adjacent' })],
  },

  multipliers: { games: [CROWN] },

  mystery: {
    games: [
      wildGame({
        ...LINES,
        symbols: { W: { wild: true, expands: true }, C: { mystery: { A: 3, B: 3, W: 1, S: 1 } } },
      }),
      wildGame({ ...WAYS, symbols: { W: { mystery: { A: 1, B: 2, C: 2 } } }, features: { tumble: true } }),
    ],
    rounds: 60,
  },

  prize: {
    games: [wheelGame(), pickGame(), threeFeatures(), variableGame()],
    rounds: 60,
    secret: ['features.prize.prizes.*.weight'],
  },

  scatterPays: {
    games: [
      FRUITS,
      plainScatter(),
      crown(
        LIVELY_STRIPS,
        LIVELY_STRIPS,
        edited(CROWN_MATH, 'scatter: true', 'scatter: true, scatterPays: { 3: 2 }'),
      ),
    ],
  },

  specialSymbol: {
    games: [
      book(),
      book({ multiplier: 2, retrigger: { count: 2, spins: 1 }, symbols: { W: { expands: true } } }),
    ],
    rounds: 100,
  },

  spots: {
    games: [
      clusterGame({ tumble: true, spots: { limit: 16, keep: true } }),
      clusterGame({ tumble: true, spots: { start: 1, step: 1, markFirst: false, freeSpinsOnly: true } }),
      wildGame({
        ...LINES,
        features: { freeSpins: { symbol: 'S', count: 3, spins: 3 }, spots: { keep: true } },
      }),
    ],
    rounds: 40,
  },

  tumble: { games: [CROWN] },

  variableWays: {
    games: [
      wildGame({ ...WAYS, board: { reels: 5, rows: { 2: 3, 3: 2, 5: 1 } }, features: { tumble: true } }),
    ],
    rounds: 100,
  },

  ways: { games: [wildGame(WAYS)], rounds: 100 },

  wildMultipliers: {
    games: [
      wildGame({
        ...LINES,
        wildMultipliers: 'sum',
        symbols: { W: { wild: true, multiplier: { 2: 3, 3: 1 } } },
      }),
      wildGame({ ...WAYS, symbols: { W: { wild: true, multiplier: 2 } } }),
    ],
    rounds: 100,
  },
};

test('every built-in mechanic has a row', () => {
  expect(Object.keys(ROWS).sort()).toEqual(Object.keys(builtIn).sort());
});

describe.each(Object.entries(builtIn))('%s', (name, math) => {
  const options = { math, client: registeredClient(name), rounds: 300, ...ROWS[name] };
  for (const check of conformanceChecks(options)) test(check.name, check.run);
});
