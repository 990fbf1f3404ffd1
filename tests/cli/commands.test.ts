import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { seededDealer } from '../../src/engine/index.ts';
import { BIN, cli, output, printedRounds, writeFolder } from '../support/cli.ts';
import {
  CROWN_MATH,
  edited,
  FRUITS,
  FRUITS_CSV,
  FRUITS_MATH,
  fruits,
  LIVELY_STRIPS,
  toCsv,
  winsOf,
} from '../support/games.ts';

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
const storms = () =>
  writeFolder({
    'math.yaml': edited(CROWN_MATH, /cost: \d+/, 'cost: 7777'),
    'reels/base.csv': toCsv(LIVELY_STRIPS),
  });

describe('rounds', () => {
  test("prints a seed's rounds, one a line", () => {
    const deal = seededDealer(fruits(), 7);
    expect(printedRounds(FRUITS, '--seed', '7', '--count', '20')).toEqual(
      Array.from({ length: 20 }, () => deal()),
    );
  });

  test('prints other rounds each time without a seed', () => {
    expect(output('rounds', FRUITS, '--count', '10')).not.toBe(output('rounds', FRUITS, '--count', '10'));
  });

  test('prints rounds of a scenario, going on past its stored seeds', () => {
    const rounds = printedRounds(FRUITS, '--scenario', 'jackpot-7', '--count', '5');
    expect(rounds.map((round) => winsOf(round).at(-1))).toEqual(Array(5).fill('jackpot SEVEN×7 5000'));
  });

  test('stops quietly when its reader has had enough', async () => {
    const child = spawn(process.execPath, [BIN, 'rounds', FRUITS, '--count', '1e6']);
    child.stdout.once('data', () => child.stdout.destroy());
    const [errors, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
    expect([errors, status]).toEqual(['', 0]);
  });
});

describe('config', () => {
  test("prints a shipped game's public config", () => {
    expect(JSON.parse(output('config', FRUITS))).toMatchObject({
      game_id: FRUITS,
      title: 'Classic Fruits',
      jackpot_symbols: ['SEVEN'],
      jackpot_payouts: { SEVEN: { 7: 50, 8: 250, 9: 1000 } },
      scatter_symbols: [],
    });
  });

  test("reads a folder's own files, and takes its name as the id", () => {
    const folder = writeFolder({
      'math.yaml': edited(FRUITS_MATH, '9: 1000', '9: 900'),
      'reels/base.csv': FRUITS_CSV,
    });
    expect(JSON.parse(output('config', `${folder}/`))).toMatchObject({
      game_id: 'my game',
      jackpot_payouts: { SEVEN: { 9: 900 } },
    });
  });
});

describe('exact', () => {
  test('prints one object, with rates as fractions', () => {
    expect(JSON.parse(output('exact', FRUITS, '--json'))).toMatchObject({
      rtp: expect.closeTo(329_515 / 343_000, 12),
      hitRate: expect.closeTo(0.1175, 4),
      sigma: expect.closeTo(4.32, 2),
      maxWin: 1300,
    });
  });

  test('prints a report', () => {
    expect(output('exact', FRUITS)).toMatch(/96\.0685%.*11\.75%.*4\.32.*1300× \(1 in 343,000\)/s);
  });
});

describe('simulate', () => {
  test('gives the same result for 1, 2 and 3 workers', () => {
    const folder = storms();
    const [one, ...others] = ['1', '2', '3'].map((workers) => {
      const { roundsPerSecond, ...figures } = JSON.parse(
        output('simulate', folder, '--rounds', '160001', '--seed', '3', '--workers', workers, '--json'),
      );
      expect(roundsPerSecond).toBeGreaterThan(0);
      return figures;
    });
    expect(one.rounds).toBe(160_001);
    expect(others).toEqual([one, one]);
  });

  test('gives the statistics of the rounds that the seed prints, across a block boundary', () => {
    const bets = printedRounds(FRUITS, '--seed', '11', '--count', '52000').map(({ payout }) => payout / 100);
    const rtp = mean(bets);
    const sigma = Math.sqrt(mean(bets.map((each) => (each - rtp) ** 2)));
    expect(
      JSON.parse(output('simulate', FRUITS, '--seed', '11', '--rounds', '52000', '--json')),
    ).toMatchObject({
      rtp: expect.closeTo(rtp, 10),
      sigma: expect.closeTo(sigma, 8),
      standardError: expect.closeTo(sigma / Math.sqrt(52_000), 8),
      hitRate: bets.filter(Boolean).length / 52_000,
    });
  });

  test("states a bought feature's RTP against its cost", () => {
    const args = [storms(), '--mode', 'buy', '--seed', '4'];
    const rounds = printedRounds(...args, '--count', '100');
    expect(new Set(rounds.map(({ events }) => events[0]?.type))).toEqual(new Set(['freeSpinsStart']));
    const { rtp } = JSON.parse(output('simulate', ...args, '--rounds', '100', '--json'));
    expect(rtp).toBeCloseTo(mean(rounds.map(({ payout }) => payout / 100 / 7777)), 10);
  });

  test('shows progress on stderr, and the report alone on stdout', () => {
    const { stdout, stderr } = cli('simulate', FRUITS, '--rounds', '2e5');
    expect(stderr).toMatch(/ 50%.*\[#+\] 100%/s);
    expect(stdout).toMatch(/RTP +\d+\.\d+% ± /);
    expect(stdout).not.toContain('#');
  });
});
