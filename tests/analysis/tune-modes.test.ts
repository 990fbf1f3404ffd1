import { expect, test } from 'vitest';
import { runOnThisThread } from '../../src/analysis/blocks.ts';
import { withMath } from '../../src/analysis/edits/math-files.ts';
import { solve } from '../../src/analysis/exact/solve.ts';
import { tune } from '../../src/analysis/tuning/tune.ts';
import { loadGame, SeededRandom } from '../../src/engine/index.ts';
import { modeFiles } from '../support/mode-game.ts';

const random = new SeededRandom(4);
const strips = (bag) =>
  Array.from({ length: 3 }, () => Array.from({ length: 80 }, () => bag[random.below(bag.length)]));
const BAG = 'AABBBCCCCDDDDDEEEEEESS';
const pays = (three) => ({ pays: { 3: three } });
const files = modeFiles(
  {
    symbols: { A: pays(110), B: pays(47), C: pays(23), D: pays(13), E: pays(7), S: { scatter: true } },
    buy: undefined,
    modes: {
      ante: { cost: 1.25, reels: 'ante' },
      long: { cost: 3, feature: 'freeSpins', spins: 9 },
      super: { cost: 7, feature: 'freeSpins', reels: 'rich' },
      dear: { cost: 2 },
    },
  },
  { base: strips(BAG), ante: strips(`${BAG}S`), rich: strips(`${BAG}AA`) },
);
const { math } = loadGame('', files);

async function tuned(targets) {
  const tuning = { math, targets: { rtp: 0.96, precision: 0.0005, ...targets }, seed: 1, spacing: 0.4 };
  return loadGame('', withMath(files, await tune(tuning, runOnThisThread))).math;
}
const miss = async (game, mode) => Math.abs((await solve(game, mode, 'rtp', runOnThisThread)).rtp - 0.96);

test('one ante is tuned by its strips, and nothing else changes', async () => {
  const game = await tuned({ mode: 'ante' });
  expect(await miss(game, 'ante')).toBeLessThan(0.0005);
  expect({ ...game, reels: { ...game.reels, ante: math.reels.ante } }).toEqual(math);
});

test('without a mode, every mode that can be is tuned', async () => {
  const game = await tuned({});
  for (const mode of ['base', 'ante']) expect(await miss(game, mode), mode).toBeLessThan(0.0005);
  for (const mode of ['long', 'super']) expect(await miss(game, mode), mode).toBeLessThan(0.005);
});

test('what cannot be tuned is refused with the reason', async () => {
  await expect(tuned({ mode: 'dear' })).rejects.toThrow('has no strips of its own');
  await expect(tuned({ mode: 'long', hitRate: 0.3 })).rejects.toThrow('can only be tuned to an RTP');
});
