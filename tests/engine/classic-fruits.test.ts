import { describe, expect, test } from 'vitest';
import { enumerateRounds } from '../../src/analysis/enumerate-rounds.ts';
import { createDealer, publicConfig, seededDealer } from '../../src/engine/index.ts';
import {
  dealAt,
  edited,
  eventsOf,
  FRUITS,
  FRUITS_CSV,
  FRUITS_MATH,
  fruits,
  shippedText,
  transpose,
  winsOf,
} from '../support/games.ts';

const SHOWN: Record<string, number> = {
  CHERRY: 6,
  LEMON: 7,
  ORANGE: 9,
  PLUM: 10,
  GRAPES: 12,
  WATERMELON: 14,
  BELL: 15,
  STAR: 30,
  SEVEN: 60,
};
const STOPS = {
  CHERRY: 17,
  LEMON: 11,
  ORANGE: 10,
  PLUM: 8,
  GRAPES: 7,
  WATERMELON: 7,
  BELL: 4,
  STAR: 3,
  SEVEN: 3,
};
const JACKPOTS: Record<number, number> = { 7: 50, 8: 250, 9: 1000 };
const LINES = [
  [0, 0, 0],
  [1, 1, 1],
  [2, 2, 2],
  [0, 1, 2],
  [2, 1, 0],
] as const;
const STATES = 343_000;

const game = fruits();
const strips = transpose(
  FRUITS_CSV.trim()
    .split('\n')
    .map((row) => row.split(',')),
);
const windows = strips.map((strip) =>
  strip.map((_, stop) => [0, 1, 2].map((row) => strip[(stop + row) % 70] ?? '')),
);
const sevensIn = (cells: string[]) => cells.filter((id) => id === 'SEVEN').length;
const [left = 0, middle = 0, right = 0] = strips.map((strip) => strip.indexOf('SEVEN'));

/** What each state pays in bets, and its SEVENs, worked out with no help from the engine. */
function enumerate(): { stops: number[]; bets: number; sevens: number }[] {
  const [first = [], second = [], third = []] = windows;
  return first.flatMap((a, i) =>
    second.flatMap((b, j) =>
      third.map((c, k) => {
        const sevens = sevensIn(a) + sevensIn(b) + sevensIn(c);
        let bets = JACKPOTS[sevens] ?? 0;
        for (const [x, y, z] of LINES) if (a[x] === b[y] && b[y] === c[z]) bets += SHOWN[a[x] ?? ''] ?? 0;
        return { stops: [i, j, k], bets, sevens };
      }),
    ),
  );
}
const states = enumerate();

describe('exact figures', () => {
  test('a separate enumeration gives 329,515 bets, 11.75% hits, σ 4.32 and one 1300×', () => {
    const paid = states.reduce((sum, { bets }) => sum + bets, 0);
    const variance = states.reduce((sum, { bets }) => sum + (bets - paid / STATES) ** 2, 0) / STATES;
    expect(states).toHaveLength(STATES);
    expect(paid).toBe(329_515);
    expect((states.filter(({ bets }) => bets > 0).length / STATES).toFixed(4)).toBe('0.1175');
    expect(Math.sqrt(variance).toFixed(2)).toBe('4.32');
    expect(states.filter(({ bets }) => bets >= 1300).map(({ bets }) => bets)).toEqual([1300]);
  });

  test('the engine gives the same figures', () => {
    const figures = enumerateRounds(game.math);
    expect(figures).toMatchObject({ rounds: STATES, maxWin: 1300, maxWinRate: 1 / STATES });
    expect(figures.rtp * STATES).toBeCloseTo(329_515, 6);
    expect(figures.hitRate).toBeCloseTo(0.1175, 4);
    expect(figures.sigma).toBeCloseTo(4.32, 2);
  });

  test('every winning state is dealt for what the enumeration pays', () => {
    let stops: number[] = [];
    const deal = createDealer(game, { below: () => stops.shift() ?? 0 });
    const wrong = states.filter((state) => {
      stops = [...state.stops];
      return state.bets > 0 && deal().payout !== 100 * state.bets;
    });
    expect(wrong).toEqual([]);
  });

  test('the player is told 96.07%', () => {
    const { modes } = publicConfig(fruits({ 'figures.json': shippedText(FRUITS, 'figures.json') }));
    expect(modes.map(({ figures }) => figures?.rtp.toFixed(4))).toEqual(['0.9607']);
  });
});

describe.each([0, 1, 2])('the strip of reel %i', (reel) => {
  const columns = windows[reel] ?? [];

  test('has 70 stops, in the stated numbers', () => {
    const counts = Object.keys(STOPS).map((id) => [id, strips[reel]?.filter((each) => each === id).length]);
    expect(Object.fromEntries(counts)).toEqual(STOPS);
    expect(game.math.reels.base[reel]).toEqual(strips[reel]);
    expect(strips[reel]).toHaveLength(70);
  });

  test('holds its SEVENs in one run of three', () => {
    expect([3, 2, 1].map((count) => columns.filter((cells) => sevensIn(cells) === count).length)).toEqual([
      1, 2, 2,
    ]);
  });

  test('lets no other symbol fill the column', () => {
    expect(columns.filter((cells) => new Set(cells).size === 1)).toEqual([['SEVEN', 'SEVEN', 'SEVEN']]);
  });
});

describe('the jackpot', () => {
  test.each([
    [7, 18, 5000],
    [8, 6, 25_000],
    [9, 1, 100_000],
  ])('%i SEVENs come in %i states, and win that tier alone, unscaled', (count, expected, amount) => {
    const found = states.filter(({ sevens }) => sevens === count);
    expect(found).toHaveLength(expected);
    for (const { stops } of found) {
      const others = winsOf(dealAt(game, ...stops)).filter((win) => !win.startsWith('line'));
      expect(others).toEqual([`jackpot SEVEN×${count} ${amount}`]);
    }
  });

  test('six SEVENs win none', () => {
    for (const { stops } of states.filter(({ sevens }) => sevens === 6)) {
      expect(winsOf(dealAt(game, ...stops)).join()).not.toContain('jackpot');
    }
  });

  test('is added to the lines: five of 60× and 1000× make 1300×', () => {
    const round = dealAt(game, left, middle, right);
    expect(winsOf(round)).toEqual([...Array(5).fill('line SEVEN×3 6000'), 'jackpot SEVEN×9 100000']);
    expect(round.payout).toBe(130_000);
  });

  test('is published as a jackpot, and the word scatter appears only in the empty list', () => {
    const themed = fruits({ 'theme.yaml': shippedText(FRUITS, 'theme.yaml') });
    const { scatter_symbols, ...rest } = publicConfig(themed);
    expect(scatter_symbols).toEqual([]);
    expect(rest).toMatchObject({ jackpot_symbols: ['SEVEN'], jackpot_payouts: { SEVEN: JACKPOTS } });
    expect(JSON.stringify([rest, themed.theme, dealAt(game, left, middle, right)])).not.toMatch(/scatter/i);
  });
});

describe('the ×5 convention', () => {
  test('line pays are stored at five times what is shown', () => {
    const { symbols } = publicConfig(game);
    for (const [id, shown] of Object.entries(SHOWN)) {
      expect(game.math.symbols[id]?.pays).toEqual({ 3: 5 * shown });
      expect(symbols.find((symbol) => symbol.id === id)?.pays).toEqual({ 3: shown });
    }
  });

  test('a changed pay changes both the payout and the paytable', () => {
    const changed = fruits({ 'math.yaml': edited(FRUITS_MATH, '3: 300', '3: 200') });
    expect(dealAt(changed, left, middle, right).payout).toBe(100 * (5 * 40 + 1000));
    expect(publicConfig(changed).symbols[0]).toMatchObject({ id: 'SEVEN', pays: { 3: 40 } });
  });
});

describe('golden rounds', () => {
  test('belong to this math', () => {
    expect(dealAt(game).mathHash).toBe('0eb58271e9993515a0770cb4ec67f2653c2ee3f1dd14823a00b9c9d55d00af4a');
  });

  // Stored seeds and shared links depend on these stops. The payouts are checked against the enumeration.
  test.each([
    { seed: 0, stops: [60, 38, 3], bets: 0 },
    { seed: 1, stops: [16, 56, 4], bets: 6 },
    { seed: 25, stops: [15, 14, 17], bets: 12 },
    { seed: 6383, stops: [23, 47, 33], bets: 170 },
    { seed: 164448, stops: [21, 48, 33], bets: 490 },
    { seed: 509994, stops: [21, 47, 33], bets: 1300 },
    { seed: 9007199254740991, stops: [52, 5, 69], bets: 0 },
  ])('seed $seed stops at $stops and pays $bets×', ({ seed, stops, bets }) => {
    const round = seededDealer(game, seed)();
    expect(eventsOf(round, 'board')[0]?.stops).toEqual(stops);
    expect(round.payout).toBe(100 * bets);
    expect(states[stops.reduce((index, stop) => index * 70 + stop)]?.bets).toBe(bets);
  });
});
