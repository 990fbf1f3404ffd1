import { gameOf, words } from './games.ts';

const STRIPS = [
  'A A B C C D S B B D A C D D B W C A D B',
  'C B B A D D C S A B C C D A A B D C B D',
  'B D D C A A W B C D B B S A C C D A B C',
  'D C A B B C D D A S B A C C B D W A D C',
  'A C C D B S D A A C B D D B C A B W C D',
].map(words);

export const CLUSTER_PAYS = {
  A: { pays: { 4: 1, 6: 3, 9: 10 } },
  B: { pays: { 4: 0.5, 6: 2, 9: 5 } },
  C: { pays: { 5: 0.3, 7: 1 } },
  D: { pays: { 5: 0.2, 8: 1 } },
};

/** A 5×4 game of clusters with a wild W, and three free spins for three S. `features` and `symbols` add to these. */
export function clusterGame(features = {}, symbols = {}, change = {}) {
  const math = {
    board: { reels: 5, rows: 4 },
    cap: 5000,
    pay: 'clusters',
    symbols: { ...CLUSTER_PAYS, W: { wild: true }, S: { scatter: true }, ...symbols },
    features: { freeSpins: { symbol: 'S', count: 3, spins: 3 }, ...features },
  };
  return gameOf({ ...math, ...change }, STRIPS);
}
