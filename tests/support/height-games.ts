import { gameOf, words } from './games.ts';

export const DRAWN = { 2: 3, 3: 2, 5: 1 };

const STRIPS = [
  'A B C S D D E B F C E F D',
  'C A W D S B E F F B D E C',
  'B D E A C F S W D E C B F',
  'F E A D B C C S E D F B A',
].map(words);

/** Four reels of ways with tumbles, whose free spins come every few spins. `rows` is as `math.yaml` has it. */
export function fallingWays(rows, tumble = true, more = {}) {
  const symbols = {
    A: { pays: { 3: 5, 4: 12 } },
    B: { pays: { 3: 3, 4: 7 } },
    ...Object.fromEntries(words('C D E F').map((id) => [id, { pays: { 4: 1 } }])),
    W: { wild: true },
    S: { scatter: true },
  };
  const freeSpins = { symbol: 'S', count: 3, spins: 4, retrigger: { count: 4, spins: 2 } };
  const features = { tumble, freeSpins };
  return gameOf(
    { board: { reels: 4, rows }, cap: 100_000, pay: 'ways', credits: 10, symbols, features, ...more },
    STRIPS,
  );
}
