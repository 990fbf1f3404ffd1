import { expect, test } from 'vitest';
import { dealRows, winsOf } from '../../support/boards.ts';

test('each board takes the next step, the last holds on, and scatter pays are left alone', () => {
  const math = {
    lines: [[0, 0]],
    symbols: { A: { pays: { 2: 1 } }, S: { scatter: true, scatterPays: { 2: 7 }, jackpot: false } },
    features: { tumble: { ladder: [1, 2, 5] } },
  };
  const round = dealRows(math, ['A A', 'S S', 'A A', 'A A', 'A A'], { rows: 1 });
  expect(winsOf(round)).toEqual([...[1, 2, 5, 5].map((bets) => `A on 12 pays ${bets}`), 'S on 12 pays 7']);
});
