import { describe, expect, test } from 'vitest';
import { runOnThisThread } from '../../../src/analysis/blocks.ts';
import { byEnumeration } from '../../../src/analysis/exact/by-enumeration.ts';
import { meansOf } from '../../../src/analysis/exact/solution.ts';
import { solve } from '../../../src/analysis/exact/solve.ts';
import { warningsOf } from '../../../src/engine/config/warnings.ts';
import { createDealer, loadGame, publicConfig } from '../../../src/engine/index.ts';
import { dealRows } from '../../support/boards.ts';
import { dealAt, eventsOf, filesOf, gameOf, refusal, scripted, typesOf, words } from '../../support/games.ts';
import { THREE_FEATURES, threeFeatures, wheelGame } from '../../support/prize-games.ts';

describe('a game small enough to work out by hand', () => {
  const BASE = [words('A P S X'), words('P S A X X')];
  const FREE = [words('A X'), words('A')];
  const PRIZES = [
    { amount: 3, weight: 4 },
    { amount: 40, jackpot: 'TOP', weight: 1 },
    { feature: 'freeSpins', spins: 3, weight: 2 },
    { feature: 'freeSpins', weight: 1 },
  ];
  const CAP = 41;
  const game = gameOf(
    {
      board: { reels: 2, rows: 2 },
      cap: CAP,
      pay: 'lines',
      lines: [[0, 1]],
      symbols: { A: { pays: { 2: 2 } }, P: { scatter: true }, S: { scatter: true }, X: {} },
      features: {
        prize: { symbol: 'P', count: 1, prizes: PRIZES },
        freeSpins: { symbol: 'S', count: 2, spins: 1 },
      },
      buy: { feature: 'prize', cost: 10 },
    },
    BASE,
    FREE,
  );

  /** Every way in which a round can go, from the words of the docs: its draws, its chance and what it pays. */
  function* ways({ draws, chance, win, hasPrize, spins }) {
    let ticket = 0;
    for (const prize of hasPrize ? PRIZES : [{ weight: 8 }]) {
      const all = spins + (prize.feature ? (prize.spins ?? 1) : 0);
      for (let losses = 0; losses < 2 ** all; losses++) {
        const stops = Array.from({ length: all }, (_, spin) => (losses >> spin) & 1);
        yield {
          draws: [...draws, ...(hasPrize ? [ticket] : []), ...stops.flatMap((stop) => [stop, 0])],
          chance: (chance * prize.weight) / 8 / 2 ** all,
          pay: Math.min(CAP, win + (prize.amount ?? 0) + 2 * stops.filter((stop) => stop === 0).length),
          isFeature: hasPrize || all > 0,
        };
      }
      ticket += prize.weight * 1e4;
    }
  }
  const landings = BASE[0].flatMap((_, left) =>
    BASE[1].map((_, right) => {
      const shown = [left, right].flatMap((stop, reel) =>
        [0, 1].map((row) => BASE[reel][(stop + row) % BASE[reel].length]),
      );
      return {
        draws: [left, right],
        chance: 1 / 20,
        win: shown[0] === 'A' && shown[3] === 'A' ? 2 : 0,
        hasPrize: shown.includes('P'),
        spins: Number(shown.filter((id) => id === 'S').length >= 2),
      };
    }),
  );
  const MODES = [
    ['base', 1, landings.flatMap((landing) => [...ways(landing)])],
    ['buy', 10, [...ways({ draws: [], chance: 1, win: 0, hasPrize: true, spins: 0 })]],
  ];

  test.each(MODES)('every round of %s pays what it should', (mode, _, rounds) => {
    const paid = rounds.map(({ draws }) => createDealer(game, scripted(...draws))(mode).payout / 100);
    expect(paid).toEqual(rounds.map(({ pay }) => pay));
  });

  test.each(MODES)('the exact figures of %s are those of all its rounds', async (mode, cost, rounds) => {
    const mean = (value) => rounds.reduce((sum, round) => sum + round.chance * value(round), 0);
    const rtp = mean(({ pay }) => pay / cost);
    const solution = await solve(game.math, mode, 'full', runOnThisThread);
    expect(solution).toMatchObject({
      method: 'algebra',
      rtpIncludesCap: true,
      rtp: expect.closeTo(rtp, 8),
      sigma: expect.closeTo(Math.sqrt(mean(({ pay }) => (pay / cost - rtp) ** 2)), 6),
      hitRate: expect.closeTo(
        mean(({ pay }) => pay > 0),
        10,
      ),
      featureRate: expect.closeTo(
        mean(({ isFeature }) => isFeature),
        10,
      ),
      maxWin: Math.max(...rounds.map(({ pay }) => pay)),
    });
    // 7 landings in 10 show a P, and the table's amounts come to 6.5 on average.
    expect(solution.byFeature.prize).toBeCloseTo(mode === 'base' ? 0.7 * 6.5 : 0.65, 10);
    const enumerated = meansOf(game.math, mode, await byEnumeration(game.math, mode, runOnThisThread));
    expect([enumerated.rtp, enumerated.featureRate]).toEqual(
      [solution.uncappedRtp, solution.featureRate].map((figure) => expect.closeTo(figure, 10)),
    );
  });
});

describe('with other features', () => {
  const giving = (prize) => ({ prize: { ...THREE_FEATURES.prize, prizes: [prize, prize] } });
  const starts = (round) => typesOf(round).filter((type) => type.endsWith('Start'));
  const row = (at) => [0, 1, 2].map((col) => ({ col, row: at }));

  test('hold and win plays first, then the prize, then free spins, each from its own cells', () => {
    const round = dealAt(threeFeatures(giving({ feature: 'freeSpins', spins: 2, weight: 1 })));
    expect(starts(round)).toEqual(['respinsStart', 'prizeStart', 'freeSpinsStart']);
    expect(eventsOf(round, 'prizeStart')[0].cells).toEqual(row(1));
    expect(eventsOf(round, 'freeSpinsStart')).toMatchObject([{ cells: row(2), spins: 6 }]);
    // Each of the six free spins shows all three triggers again.
    expect(eventsOf(round, 'board')).toHaveLength(7);
  });

  test('a prize of hold and win deals coins of its own', () => {
    const round = dealAt(threeFeatures(giving({ feature: 'holdAndWin', weight: 1 })), 1, 1, 4);
    expect(starts(round)).toEqual(['prizeStart', 'respinsStart', 'freeSpinsStart']);
    expect(eventsOf(round, 'respinsStart')).toMatchObject([
      { bought: false, awarded: true, coins: { length: 3 } },
    ]);
  });

  test('spins that the cap has cut off do not reach the next round', () => {
    const game = threeFeatures(giving({ feature: 'freeSpins', spins: 2, weight: 1 }), {
      cap: 3,
      buy: { feature: 'prize', cost: 5 },
    });
    const deal = createDealer(game, scripted());
    expect(starts(deal('base'))).toEqual(['respinsStart']);
    expect(eventsOf(deal('buy'), 'freeSpinsStart')).toMatchObject([{ cells: [], spins: 2 }]);
  });

  test('scatters that pay and leave have still dealt the prize', () => {
    const math = {
      lines: [[0, 0]],
      symbols: { A: { pays: { 2: 1 } }, X: {}, S: { scatter: true, scatterPays: { 2: 7 } } },
      features: {
        tumble: { scatters: 'leave' },
        prize: {
          symbol: 'S',
          count: 2,
          prizes: [
            { amount: 5, weight: 1 },
            { amount: 9, weight: 1 },
          ],
        },
      },
    };
    const round = dealRows(math, ['S S', 'A X'], { rows: 1 });
    expect([round.payout, eventsOf(round, 'prizeStart')[0].cells]).toEqual([1200, []]);
  });

  test('exact names hold and win as what it cannot work out', async () => {
    await expect(solve(threeFeatures().math, 'base', 'usual', runOnThisThread)).rejects.toThrow(
      'its hold and win feature has no closed form',
    );
  });

  test('check warns of triggers that can land in free spins and do nothing', () => {
    const { reels, ...math } = threeFeatures().math;
    const idle = (free) => {
      const files = filesOf(math, reels.base, free);
      return warningsOf(loadGame('made-up', files), files).flatMap(({ kind, message }) =>
        kind === 'idle-trigger' ? message : [],
      );
    };
    expect(idle()).toEqual([
      'math.yaml, features.holdAndWin.count: 3 of C can land in free spins, where they start nothing. Add reels/free.csv, with fewer C.',
      expect.stringContaining('2 of P can land'),
    ]);
    expect(idle(Array(3).fill(words('A A S A')))).toEqual([]);
  });
});

const amount = { amount: 5, weight: 1 };

test('a prize with no weight is never shown, and no weight is public', () => {
  const { features } = publicConfig(wheelGame({ prizes: [{ amount: 999, weight: 0 }, amount] }));
  expect(features.prize).toEqual({ symbol: 'S', count: 3, show: 'wheel', prizes: [{ amount: 5 }] });
});

test.each([
  [[amount], /prizes: a table has 2 to 16 prizes, not 1/],
  [[amount, { weight: 1 }], /needs either an "amount" or a "feature"/],
  [[amount, { jackpot: 'TOP', weight: 1 }], /needs the "amount" that TOP pays/],
  [[amount, { ...amount, spins: 3 }], /spins: needs the "feature"/],
  [
    [amount, { feature: 'prize', weight: 1 }],
    /no other feature named "prize". It can start holdAndWin or freeSpins/,
  ],
  [[amount, { feature: 'holdAndWin', spins: 3, weight: 1 }], /holdAndWin cannot be given a number of spins/],
  [[amount, { ...amount, jackpot: 'MINI' }], /MINI is worth 20 elsewhere/],
  [words('B C D E F G').map((jackpot) => ({ ...amount, jackpot })), /room for 6 jackpots, and G is one more/],
  [[0, 0].map((weight) => ({ ...amount, weight })), /weights must add up to more than 0/],
])('a bad table is refused: %#', (prizes, message) => {
  expect(refusal(() => threeFeatures({ prize: { ...THREE_FEATURES.prize, prizes } }))).toMatch(message);
});

test.each([
  [
    { freeSpins: { spins: 5 }, prize: undefined },
    /count: missing. Free spins need a "symbol" and a "count", unless/,
  ],
  [{ freeSpins: { symbol: 'S', spins: 5 } }, /symbol: does nothing without/],
  [{ freeSpins: { spins: 5, retrigger: { count: 2, spins: 1 } } }, /symbol: missing/],
])('free spins that lack a start or a scatter are refused: %#', (features, message) => {
  expect(refusal(() => threeFeatures(features))).toMatch(message);
});
