import { expect, test } from 'vitest';
import { runOnThisThread } from '../../src/analysis/blocks.ts';
import { estimate } from '../../src/analysis/estimate.ts';
import { findRound } from '../../src/analysis/find-round.ts';
import { parSheet } from '../../src/analysis/report/par-sheet.ts';
import { seededDealer } from '../../src/engine/index.ts';
import { creditsWon, NINE_LINE_RTP, nineLines } from '../support/nine-lines.ts';

const game = nineLines();

test("a nine-line game's PAR sheet is in bets, and names each pay in credits too", async () => {
  const { rtp, tables, plots } = await parSheet(game, { seed: 1, rounds: 1000 }, runOnThisThread);
  const rowsOf = (name) => tables.find(({ id }) => id === name).rows;
  expect(rtp).toBeCloseTo(NINE_LINE_RTP, 12);
  for (const name of ['symbols', 'combinations', 'distribution'])
    expect(
      rowsOf(name).reduce((sum, row) => sum + row.at(-1).value, 0),
      name,
    ).toBeCloseTo(NINE_LINE_RTP, 12);
  expect(rowsOf('combinations').map(([, bets, credits]) => [bets.value, credits.value])).toEqual(
    [200, 7, 2].map((credits) => [credits / 9, credits]),
  );
  expect(plots.bars[2]).toMatchObject({ label: '1× to under 2×', least: 900, most: 1799, unit: 900 });
  const [start, end] = [plots.bankroll[0], plots.bankroll.at(-1)].map(({ balances }) => balances[2]);
  expect((end - start) / 500).toBeCloseTo(NINE_LINE_RTP - 1, 1);
});

test('the estimator and the round finder count in bets', async () => {
  const { math } = game;
  const { rtp } = await estimate({ math, mode: 'base', seed: 1, precision: 0.05 }, runOnThisThread);
  expect(Math.abs(rtp - NINE_LINE_RTP)).toBeLessThan(0.1);
  const filter = { mode: 'base', least: 20, most: 30, scenarios: [] };
  const seed = await findRound({ math, filter, from: 0 }, runOnThisThread);
  expect(Math.abs(creditsWon(seededDealer(game, seed)().events) / 9 - 25)).toBeLessThanOrEqual(5);
});
