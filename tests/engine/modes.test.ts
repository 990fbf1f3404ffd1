import { expect, test } from 'vitest';
import { runOnThisThread } from '../../src/analysis/blocks.ts';
import { estimate } from '../../src/analysis/estimate.ts';
import { solve } from '../../src/analysis/exact/solve.ts';
import { measureFigures } from '../../src/analysis/measure.ts';
import { parSheet } from '../../src/analysis/report/par-sheet.ts';
import { simulate } from '../../src/analysis/simulate.ts';
import { statistics } from '../../src/analysis/sums.ts';
import { fileNameWarnings } from '../../src/engine/config/file-names.ts';
import {
  createDealer,
  gameFilesFor,
  loadGame,
  publicConfig,
  SeededRandom,
  warningsOf,
} from '../../src/engine/index.ts';
import { eventsOf, refusal, scripted, words } from '../support/games.ts';
import { MODE_MATH, MODE_STRIPS, modeFiles, modeGame } from '../support/mode-game.ts';

const game = modeGame();

// By hand: a line of three pays 10 for A and 2 for B, and three scatters give four free spins.
const spin = (a, b) => 10 * a ** 3 + 2 * b ** 3;
const FREE = 4 * spin(1 / 2, 1 / 2);
const RTP = {
  base: spin(1 / 4, 1 / 2) + FREE / 64,
  ante: (spin(1 / 3, 1 / 3) + FREE / 27) / 1.25,
  buy: FREE / 6,
  long: (2 * FREE) / 12,
  super: (4 * spin(3 / 4, 1 / 4)) / 17.5,
};

test.each(Object.entries(RTP))('play, sampling and algebra all give the RTP of %s', async (mode, rtp) => {
  const { math } = game;
  const { cost } = publicConfig(game).modes.find(({ name }) => name === mode);
  const played = statistics(
    await simulate({ math, mode, seed: 1, rounds: 100_000 }, runOnThisThread),
    cost,
    100,
  );
  const sampled = await estimate({ math, mode, seed: 1, precision: 0.02 }, runOnThisThread);
  expect(Math.abs(played.rtp - rtp)).toBeLessThan(4 * played.standardError);
  expect(Math.abs(sampled.rtp - rtp)).toBeLessThan(4 * sampled.standardError);
  expect((await solve(math, mode, 'usual', runOnThisThread)).rtp).toBeCloseTo(rtp, 10);
});

test('free spins without strips of their own play the base strips, also after an ante', async () => {
  const { free: _, ...strips } = MODE_STRIPS;
  const plain = modeGame({}, strips);
  const rtp = (spin(1 / 3, 1 / 3) + (4 * spin(1 / 4, 1 / 2)) / 27) / 1.25;
  expect((await solve(plain.math, 'ante', 'usual', runOnThisThread)).rtp).toBeCloseTo(rtp, 10);
  const round = createDealer(plain, scripted(2, 2, 2, 2, 2, 2))('ante');
  expect(
    eventsOf(round, 'board')
      .slice(0, 2)
      .map(({ cells }) => cells[0][0].symbol),
  ).toEqual(['S', 'B']);
});

test('an ante in a game without features is counted state by state, at its cost', async () => {
  const { math } = modeGame({ features: undefined, buy: undefined, modes: { ante: MODE_MATH.modes.ante } });
  expect((await solve(math, 'ante', 'full', runOnThisThread)).rtp).toBeCloseTo(spin(1 / 3, 1 / 3) / 1.25, 10);
});

test('one dealer that changes modes deals what a fresh one would', () => {
  const random = new SeededRandom(0);
  const deal = createDealer(game, random);
  words('ante base super buy ante super base buy base').forEach((mode, seed) => {
    random.reseed(seed);
    expect(deal(mode)).toEqual(createDealer(game, new SeededRandom(seed))(mode));
  });
});

test('figures.json and the PAR sheet have every mode', async () => {
  const { modes } = await measureFigures(
    game,
    { seed: 1, precision: { base: 0.01, buy: 0.01 } },
    runOnThisThread,
  );
  const { tables } = await parSheet(game, { seed: 1, rounds: 5000 }, runOnThisThread);
  const { rows } = tables.find(({ id }) => id === 'modes');
  for (const [mode, rtp] of Object.entries(RTP)) {
    expect(modes[mode].rtp).toBeCloseTo(rtp, 10);
    expect(rows.find(([name]) => name === mode)[2].value).toBeCloseTo(rtp, 10);
  }
  expect(tables.map(({ id }) => id)).toEqual(
    expect.arrayContaining(['ante-sources', 'super-sources', 'strips-rich']),
  );
});

test('the public config lists the modes by cost, with their titles', () => {
  const theme =
    'format: 1\nmodes: { ante: { title: Lucky } }\ntranslations: { de: { modes: { ante: Glück } } }';
  expect(publicConfig(modeGame({}, MODE_STRIPS, { 'theme.yaml': theme })).modes).toEqual([
    { name: 'base', cost: 1, figures: null },
    {
      name: 'ante',
      cost: 1.25,
      kind: 'ante',
      reels: 'ante',
      title: 'Lucky',
      titles: { de: 'Glück' },
      figures: null,
    },
    { name: 'buy', cost: 6, kind: 'buy', feature: 'freeSpins', figures: null },
    { name: 'long', cost: 12, kind: 'buy', feature: 'freeSpins', spins: 8, figures: null },
    { name: 'super', cost: 17.5, kind: 'buy', feature: 'freeSpins', reels: 'rich', figures: null },
  ]);
});

test.each([
  [{ base: { cost: 1 } }, 'modes.base: is the plain spin'],
  [{ buy: { cost: 9, feature: 'freeSpins' } }, 'modes.buy: is also given by "buy"'],
  [{ a: { cost: 2 }, A: { cost: 2 } }, 'modes.A: differs from a only in letter case'],
  [{ constructor: { cost: 2 } }, 'Rename it'],
  [{ a: { cost: 2, spins: 3 } }, 'modes.a.spins: needs the "feature"'],
  [{ a: { cost: 1.255 } }, 'modes.a.cost: has more than two decimals'],
  [{ a: { cost: 2, feature: 'holdAndWin' } }, 'modes.a.feature: this game has no holdAndWin feature'],
  [{ a: { cost: 2, reels: '../a' } }, 'modes.a.reels: expected the name of a file in reels/'],
  [
    { a: { cost: 2, reels: 'other' } },
    'reels/other.csv: is missing from the game folder, and the mode "a" plays it',
  ],
  [Object.fromEntries(Array.from({ length: 51 }, (_, n) => [`m${n}`, { cost: 2 }])), 'at most 50 modes'],
])('refuses modes %#', (modes, message) => {
  expect(refusal(() => modeGame({ modes }))).toContain(message);
});

test("free spins that could never end on a mode's strips are refused, by that file's name", () => {
  const features = { freeSpins: { symbol: 'S', count: 3, spins: 4, retrigger: { count: 3, spins: 4 } } };
  const strips = { ...MODE_STRIPS, rich: [['S'], ['S'], ['S']] };
  expect(refusal(() => modeGame({ features }, strips))).toMatch(
    /^reels\/rich.csv: free spins would never end/,
  );
});

test("a mode's strips are among a folder's files, and a stray file is named", () => {
  expect(gameFilesFor(modeFiles()['math.yaml'])).toEqual(
    expect.arrayContaining(['reels/ante.csv', 'reels/rich.csv']),
  );
  expect(gameFilesFor('modes: [')).toEqual(gameFilesFor(''));
  const warnings = fileNameWarnings([...Object.keys(modeFiles()), 'reels/old.csv'], game.math);
  expect(warnings.map(({ message }) => message)).toEqual([
    expect.stringContaining('no mode has "reels: old"'),
  ]);
});

test('a mode that plays as another does, or returns far less, is warned of, and so is a title for no mode', async () => {
  const modes = {
    same: { cost: 2, reels: 'copy' },
    again: { cost: 9, feature: 'freeSpins' },
    ante: MODE_MATH.modes.ante,
  };
  const files = {
    ...modeFiles({ modes }, { ...MODE_STRIPS, copy: MODE_STRIPS.base }),
    'theme.yaml': 'format: 1\nmodes: { anti: {} }',
  };
  const measuring = { seed: 1, precision: { base: 0.01, buy: 0.01 } };
  const figures = JSON.stringify(await measureFigures(loadGame('', files), measuring, runOnThisThread));
  const all = { ...files, 'figures.json': figures };
  const found = warningsOf(loadGame('', all), all).map(({ kind, path }) => `${kind} ${path.at(-1)}`);
  expect(found.filter((each) => each.includes('-mode'))).toEqual([
    'unknown-mode anti',
    'needless-mode same',
    'needless-mode again',
  ]);
  expect(found).toContain('uneven-rtp same');
});
