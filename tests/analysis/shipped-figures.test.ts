import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { rareScenarios } from '../../src/analysis/rare-seeds.ts';
import { missedTargets } from '../../src/analysis/tuning/targets.ts';
import { findFolder, readGame, shippedFolders } from '../../src/cli/game-folder.ts';
import { seededDealer } from '../../src/engine/dealer.ts';
import { findScenario } from '../../src/engine/scenario-search.ts';
import { publicHoldAndWin } from '../../src/mechanics/hold-and-win/public.ts';

describe.each(shippedFolders().map((folder) => [basename(folder), folder]))('%s', (id, folder) => {
  const game = readGame(folder);

  test.each(['figures.json', 'scenarios.json'])('%s was made from the current math', (file) => {
    const { mathHash } = JSON.parse(readFileSync(join(folder, file), 'utf8'));
    expect(mathHash, `run "reelwright measure ${id}"`).toBe(game.mathHash);
  });

  test('has figures for each mode', () => {
    expect(Object.keys(game.figures)).toEqual(game.math.buy ? ['base', 'buy'] : ['base']);
  });

  test('has three working seeds for each rare scenario', () => {
    for (const name of rareScenarios(game)) {
      const seeds = game.seeds[name] ?? [];
      expect(seeds, name).toHaveLength(3);
      expect([0, 1, 2].map((from) => findScenario(game, name, { from, limit: 0 }))).toEqual(seeds);
    }
  });

  test('pays its cap on the seeds of max-win', () => {
    for (const seed of game.seeds['max-win'] ?? []) {
      expect(seededDealer(game, seed)().payout).toBe(100 * game.math.cap);
    }
  });
});

test('classic-fruits-3x3 has the figures of its spec', () => {
  const { base } = readGame(findFolder('classic-fruits-3x3')).figures;
  expect(base).toMatchObject({ method: 'exact', rounds: 343_000, maxWin: 1300, maxWinRate: 1 / 343_000 });
  expect(base?.rtp).toBeCloseTo(329_515 / 343_000, 12);
  expect(base?.hitRate).toBeCloseTo(0.1175, 4);
  expect(base?.sigma).toBeCloseTo(4.32, 2);
});

const TUNED = [
  { id: 'crown-of-storms', rtp: 0.963, hitRate: [0.21, 0.32], featureEvery: [200, 350], cap: 10_000 },
  { id: 'ember-vault', rtp: 0.96, hitRate: [0.2, 0.35], featureEvery: [100, 250], cap: 5000 },
] as const;

describe.each(TUNED)('$id meets its targets', ({ id, rtp, hitRate, featureEvery, cap }) => {
  const { base, buy } = readGame(findFolder(id)).figures;

  test('in base mode', () => {
    if (!base) throw new Error('Base mode is not measured.');
    expect(Math.abs(base.rtp - rtp)).toBeLessThanOrEqual(0.0005);
    expect(1.96 * base.standardError).toBeLessThanOrEqual(0.0005);
    expect(base.hitRate).toBeGreaterThanOrEqual(hitRate[0]);
    expect(base.hitRate).toBeLessThanOrEqual(hitRate[1]);
    expect(1 / base.featureRate).toBeGreaterThanOrEqual(featureEvery[0]);
    expect(1 / base.featureRate).toBeLessThanOrEqual(featureEvery[1]);
    expect(base.maxWin).toBe(cap);
    expect(base.maxWinRate).toBeGreaterThanOrEqual(1 / 20_000_000);
  });

  test('in buy mode, by the whole 95% interval of the difference', () => {
    if (!base || !buy) throw new Error('Both modes must be measured.');
    const interval = 1.96 * Math.hypot(base.standardError, buy.standardError);
    expect(Math.abs(buy.rtp - base.rtp) + interval).toBeLessThanOrEqual(0.005);
  });
});

test('every reel of crown-of-storms has a multiplier and scatters, never two scatters in a window', () => {
  const { base, free = [] } = readGame(findFolder('crown-of-storms')).math.reels;
  for (const strip of [...base, ...free]) {
    expect(strip).toEqual(expect.arrayContaining(['S', 'M']));
    expect([...strip, ...strip].join(' ')).not.toMatch(/S( \w+){0,3} S/);
  }
});

test('every pay and coin of ember-vault is a multiple of a tenth of the bet', () => {
  const { symbols, lines = [], features } = readGame(findFolder('ember-vault')).math;
  if (!features?.holdAndWin) throw new Error('The game has no hold-and-win feature.');
  const { coins, jackpots, mystery, effects } = publicHoldAndWin(features.holdAndWin);
  const amounts = [
    ...Object.values(symbols).flatMap(({ pays = {} }) =>
      Object.values(pays).map((pay) => pay / lines.length),
    ),
    ...coins.values,
    ...(mystery?.prizes.values ?? []),
    ...jackpots.map(({ value }) => value),
    ...effects.flatMap(({ value, powers }) => [value, ...powers]),
  ];
  for (const amount of amounts) expect(10 * amount).toBeCloseTo(Math.round(10 * amount), 9);
});

test.each([
  ['crown-of-storms-94', { hitRate: 0.28, featureRate: 1 / 300 }],
  ['ember-vault-94', { hitRate: 0.3, featureRate: 1 / 120 }],
])('the example %s has figures of its own math, and they meet its targets', (id, rates) => {
  const { figures } = readGame(`examples/${id}`);
  expect(missedTargets({ rtp: 0.94, precision: 0.001, ...rates }, figures)).toEqual([]);
});
