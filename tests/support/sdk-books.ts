import { fromConfigFe } from '../../src/stake/config-fe.ts';

/** A made-up game in math-sdk's form: two reels of two rows, with a cap of 10×. */
export const CONFIG_FE = {
  gameID: 'tiny',
  numReels: 2,
  numRows: [2, 2],
  betModes: { base: { cost: 1, max_win: 10, rtp: 0.95 }, bonus: { cost: 5, buyBonus: true, max_win: 10 } },
  symbols: [
    { A: { paytable: [{ 2: 1 }] } },
    { B: { paytable: [{ 2: 0.5 }] } },
    { W: { paytable: null, special_properties: ['wild', 'multiplier'] } },
    { M: { paytable: null, special_properties: ['multiplier'] } },
    { S: { paytable: null, special_properties: ['scatter'] } },
  ],
};
export const TINY = fromConfigFe(CONFIG_FE);

/** "M3" is M with a multiplier of 3. */
export const column = (text) =>
  text
    .split(' ')
    .filter(Boolean)
    .map(([name, digit]) => ({ name, ...(digit && { multiplier: Number(digit) }) }));
export const reveal = (...columns) => ({
  type: 'reveal',
  board: columns.map(column),
  paddingPositions: [4, 9],
  anticipation: [0, 1],
});
export const at = (...pairs) => pairs.map(([reel, row]) => ({ reel, row }));
export const won = (win, totalWin = win) => ({
  type: 'winInfo',
  totalWin,
  wins: [{ symbol: 'A', win, positions: at([0, 1], [1, 1]) }],
});
export const total = (amount) => ({ type: 'setTotalWin', amount });
export const final = (amount) => ({ type: 'finalWin', amount });
export const PLAIN = reveal('B A B S', 'B A B S');
export const FREE_SPIN = { type: 'updateFreeSpin', amount: 0 };
export const TRIGGER = { type: 'freeSpinTrigger', totalFs: 2, positions: [] };

export const LOSS = [PLAIN, total(0), final(0)];
/** Pays 3×. Its spins are events 0, 4 and 8. */
export const FEATURE = [
  PLAIN,
  total(0),
  TRIGGER,
  FREE_SPIN,
  PLAIN,
  won(100),
  total(100),
  FREE_SPIN,
  PLAIN,
  won(200),
  total(300),
  { type: 'freeSpinEnd', amount: 299 },
  final(300),
];
