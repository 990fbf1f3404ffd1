import { expect, test } from 'vitest';
import { runOnThisThread as run } from '../../src/analysis/blocks.ts';
import { enumerateRounds } from '../../src/analysis/enumerate-rounds.ts';
import { estimate } from '../../src/analysis/estimate.ts';
import { solve } from '../../src/analysis/exact/solve.ts';
import { drawFraction } from '../../src/analysis/sampling/sample-random.ts';
import { Z_95 } from '../../src/analysis/sums.ts';
import { buildStrips } from '../../src/analysis/tuning/build-strips.ts';
import { changedStops, familyOf } from '../../src/analysis/tuning/family.ts';
import { plainSymbols, turnKnobs } from '../../src/analysis/tuning/knobs.ts';
import { samplingGauge } from '../../src/analysis/tuning/sampling-gauge.ts';
import { swapped } from '../../src/analysis/tuning/swaps.ts';
import { missedTargets, READING_SHARE } from '../../src/analysis/tuning/targets.ts';
import { tune } from '../../src/analysis/tuning/tune.ts';
import { tuneBaseStrips } from '../../src/analysis/tuning/tune-base.ts';
import { findFolder, readGame, templateFolders } from '../../src/cli/game-folder.ts';
import { loadGame } from '../../src/engine/config/load-game.ts';
import { SeededRandom } from '../../src/engine/random.ts';
import { csv, ONE_LINE_FILES } from './small-games.ts';

const mathOf = (name) => readGame(findFolder(name)).math;

/** Each is in units of the precision. */
const misses = (errors) => errors.filter((error) => Math.abs(error) > 1).length;
const spread = (errors) => Math.hypot(...errors) / Math.sqrt(errors.length);

test('with readings that err just as much as they say, under one confirmation in twenty misses', async () => {
  const pays = { A: 200, B: 90, C: 45, D: 23, E: 11, F: 6 };
  const symbols = Object.fromEntries(Object.entries(pays).map(([id, pay]) => [id, { pays: { 3: pay } }]));
  const counts = [0, 1, 2].map((more) => ({ A: 9 + more, B: 12, C: 15 - more, D: 18, E: 22, F: 24 }));
  const base = buildStrips({ counts, spacing: 0, seed: 1 });
  const source = { ...loadGame('', ONE_LINE_FILES).math, symbols, reels: { base } };
  const rtpOf = ({ reels }) =>
    Object.entries(pays).reduce(
      (sum, [id, pay]) =>
        sum +
        reels.base.reduce((win, strip) => (win * strip.filter((each) => each === id).length) / 100, pay),
      0,
    );
  const random = new SeededRandom(1);
  const noise = () =>
    Math.sqrt(-2 * Math.log(1 - drawFraction(random))) * Math.cos(2 * Math.PI * drawFraction(random));
  const gauge = {
    read: async (math, _mode, precision) => ({
      rtp: rtpOf(math) + (noise() * precision) / Z_95,
      standardError: precision / Z_95,
    }),
    async effectOf(math, swap, blocks) {
      const standardError = 0.003 / Math.sqrt(blocks);
      return { mean: rtpOf(swapped(math, swap)) - rtpOf(math) + noise() * standardError, standardError };
    },
  };
  const targets = { rtp: rtpOf(source) - 0.02, precision: 0.001 };
  const errors = [];
  for (let seed = 0; seed < 200; seed++) {
    const math = await tuneBaseStrips({ math: source, targets, seed }, gauge, () => {});
    const { rtp } = await gauge.read(math, 'base', READING_SHARE * targets.precision);
    errors.push((rtp - targets.rtp) / targets.precision);
  }
  expect(misses(errors)).toBeLessThanOrEqual(10);
  expect(spread(errors)).toBeLessThan(1 / Z_95);
});

/** `TUNE_RUNS=100` gives the miss rate of real sampling, and prints it. */
const RUNS = Number(process.env.TUNE_RUNS ?? 3);

test(
  'tuned by sampling alone, a game meets its target by enumeration and by confirmation',
  async () => {
    const { math: rules } = loadGame('', {
      'math.yaml': `format: 1
board: { reels: 3, rows: 3 }
cap: 300
pay: anywhere
symbols:
  A: { pays: { 4: 60 } }
  B: { pays: { 4: 5 } }
  C: { pays: { 4: 2 } }
  D: { pays: { 4: 1 } }
  E: { pays: { 4: 1 } }
  F: { pays: { 4: 1 } }
features: { tumble: true }
`,
      'reels/base.csv': csv(3, 'A B C D E F'),
    });
    const counts = new Array(3).fill({ A: 6, B: 9, C: 10, D: 11, E: 12, F: 12 });
    const source = { ...rules, reels: { base: buildStrips({ counts, spacing: 0.3, seed: 1 }) } };
    const start = enumerateRounds(source).rtp;
    const targets = { rtp: 0.97 * start, precision: 0.006 * start };
    const [exact, confirmed] = [[], []];
    for (let seed = 1; seed <= RUNS; seed++) {
      const math = await tuneBaseStrips({ math: source, targets, seed }, samplingGauge(seed, run), () => {});
      const precision = READING_SHARE * targets.precision;
      const { rtp, standardError } = await estimate({ math, mode: 'base', seed, precision }, run);
      // A reading that came out far tighter than asked would make this too easy.
      expect(standardError).toBeGreaterThan(precision / 4);
      exact.push((enumerateRounds(math).rtp - targets.rtp) / targets.precision);
      confirmed.push((rtp - targets.rtp) / targets.precision);
    }
    if (process.env.TUNE_RUNS) console.log(`${misses(confirmed)} of ${RUNS} confirmations missed`);
    expect(misses(confirmed)).toBeLessThanOrEqual(RUNS / 20);
    expect(misses(exact)).toBeLessThanOrEqual(RUNS / 100);
  },
  process.env.TUNE_RUNS ? 0 : undefined,
);

test.each([
  [1.25, 0.4],
  [1.5, undefined],
])('σ is taken to %d times its value at the same RTP, with the spacing %s', async (factor, spacing) => {
  const math = mathOf('ruby-nine');
  const targets = {
    rtp: 0.96,
    precision: 0.001,
    sigma: factor * (await solve(math, 'base', 'usual', run)).sigma,
  };
  const tuned = await tune({ math, targets, seed: 1, spacing, keepsNearStrips: true }, run);
  const base = await solve(tuned, 'base', 'usual', run);
  expect(missedTargets(targets, { base })).toEqual([]);
  expect(missedTargets({ ...targets, sigma: 1.1 * base.sigma }, { base })).toEqual(['sigma']);
});

test('strips are kept for a modest change, and rebuilt for a large one', async () => {
  const math = mathOf('ruby-nine');
  const share = async (rtp) => {
    const tuning = { math, targets: { rtp, precision: 0.001 }, seed: 1, spacing: 0.4, keepsNearStrips: true };
    const { changed, stops } = changedStops(math, await tune(tuning, run));
    return changed / stops;
  };
  expect(await share(0.94)).toBeLessThan(0.05);
  expect(await share(0.7)).toBeGreaterThan(0.5);
});

test('a family is tuned from its middle outwards', () => {
  expect(familyOf([97, 88, 94, 92, 96])).toEqual([
    { rtp: 94 },
    { rtp: 96, from: 94 },
    { rtp: 97, from: 96 },
    { rtp: 92, from: 94 },
    { rtp: 88, from: 92 },
  ]);
});

test('a symbol that pays and is also collected is not traded', () => {
  const plain = plainSymbols(mathOf('doubloon-bay'));
  expect(plain).toContain('DIAMOND');
  expect(plain).not.toContain('COIN');
});

test('new strips for a template keep its special symbols, and move only the trigger', () => {
  for (const folder of templateFolders()) {
    const { math } = readGame(folder);
    const plain = plainSymbols(math);
    const base = turnKnobs(math, math.reels.base, { spacing: 0.4, tilt: 0.3, peak: 0.2, triggers: 0 }, 1);
    const special = (strips) => strips.map((strip) => strip.filter((id) => !plain.includes(id)).sort());
    const places = (strips) =>
      strips.map((strip) => strip.map((id) => (plain.includes(id) || math.symbols[id].scatter ? '' : id)));
    expect(special(base), folder).toEqual(special(math.reels.base));
    expect(places(base), folder).toEqual(places(math.reels.base));
  }
});
