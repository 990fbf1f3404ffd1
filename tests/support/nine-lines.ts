import { filesOf, gameOf, stripsOf } from './games.ts';

const ROWS = ['000', '111', '222', '012', '210', '010', '121', '101', '212'];

/** Three of A pay 200 credits, of B 7 and of C 2. By default the bet is nine credits, one for each line. */
export function nineLineMath(change = {}) {
  return {
    board: { reels: 3, rows: 3 },
    cap: 1000,
    pay: 'lines',
    lines: ROWS.map((line) => [...line].map(Number)),
    symbols: { A: { pays: { 3: 200 } }, B: { pays: { 3: 7 } }, C: { pays: { 3: 2 } } },
    ...change,
  };
}

/** Each reel has one A, two B and three C in six stops. */
export const NINE_LINE_STRIPS = stripsOf('A C B', 'B A C', 'C B C', 'C C A', 'B C B', 'C B C');
/** Every line has the same mean, which is in credits, and has a credit staked on it. */
export const NINE_LINE_RTP = (200 + 7 * 2 ** 3 + 2 * 3 ** 3) / 6 ** 3;

export const nineLines = (change = {}) => gameOf(nineLineMath(change), NINE_LINE_STRIPS);
export const nineLineFiles = (change = {}) => filesOf(nineLineMath(change), NINE_LINE_STRIPS);

/** What a round's events win, in credits, read from its board and the paytable alone. */
export function creditsWon(events) {
  const { cells } = events.find(({ type }) => type === 'board');
  const { lines, symbols } = nineLineMath();
  return lines
    .map((line) => line.map((row, col) => cells[col][row].symbol))
    .reduce((sum, [a, b, c]) => sum + (a === b && b === c ? symbols[a].pays[3] : 0), 0);
}
