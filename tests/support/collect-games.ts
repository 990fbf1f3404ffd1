import type { Game } from '../../src/engine/index.ts';
import { words } from './games.ts';
import { LINES, wildGame } from './wild-games.ts';

const STRIPS = Array(5).fill(words('A B C K S B A M C B B M A C B A A C B'));
const STEPS = [{ spins: 4, multiplier: 2 }, { spins: 1 }, { multiplier: 10 }, { spins: 2 }];

/** A 5×3 game of lines with cash M, a wild collector K and free spins. The arguments add to `collect`, `freeSpins` and `features`. */
export function collectGame(collect = {}, freeSpins = {}, features = {}, strips = STRIPS): Game {
  return wildGame(
    {
      ...LINES,
      symbols: { M: { pays: { 3: 3 } }, K: { wild: true } },
      features: {
        collect: {
          symbol: 'M',
          collector: 'K',
          values: { 0.5: 3, 2: 2, 10: 1 },
          trail: { every: 2, steps: STEPS },
          ...collect,
        },
        freeSpins: { symbol: 'S', count: 3, spins: 4, ...freeSpins },
        ...features,
      },
    },
    strips,
  );
}
