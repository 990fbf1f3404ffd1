import { describe, expect, test } from 'vitest';
import { converge } from '../../src/analysis/sampling/converge.ts';
import { planSampling } from '../../src/analysis/sampling/plan.ts';
import { blockSampler, onlyStops, samplingOf } from '../../src/analysis/sampling/sample.ts';
import { statistics } from '../../src/analysis/sums.ts';
import { findFolder, readGame } from '../../src/cli/game-folder.ts';
import { checkMode } from '../../src/engine/modes.ts';
import { stacked, storm, vault } from './enumerated-games.ts';

const QUICK_PILOT = 0.05;
const STORM = storm(150);

function rtpOfBlocks(math, mode, seed, plan) {
  const play = blockSampler(samplingOf(math, mode, seed, plan));
  return (block) => statistics(play(block), checkMode(math, mode).cost, 100).rtp;
}

/** The mean of the least number of blocks, from `first` on. */
function meanOf(valueOfBlock, first = 0) {
  return converge(Number.POSITIVE_INFINITY, async (from, to, add) => {
    for (let block = from; block < to; block++) add(valueOfBlock(first + block));
  });
}

function shrunk(plan, by) {
  const dealings = plan.dealings.map((each) => ({ ...each, openings: Math.ceil(each.openings / by) }));
  return { ...plan, dealings };
}

describe.each([
  ['tumbles under a high cap', () => STORM],
  ['tumbles under a cap that most features reach', () => storm(6)],
  ['hold and win under a cap that is never reached', () => vault(500)],
  ['hold and win under a cap that most features reach', () => vault(7)],
  ['lines that together pass the cap', stacked],
])('%s', (_, make) => {
  const { math, rtp } = make();

  test.each(Object.keys(rtp))('the estimate in %s mode is the enumerated RTP', async (mode) => {
    const plan = shrunk(planSampling(math, mode, 1, QUICK_PILOT), 2);
    const { mean, standardError } = await meanOf(rtpOfBlocks(math, mode, 1, plan));
    expect(standardError).toBeLessThan(rtp[mode] / 150);
    expect(Math.abs(mean - rtp[mode])).toBeLessThan(4 * standardError);
  });
});

test('a plan that was learned on another game, or made up, costs only time', async () => {
  const { math, rtp } = STORM;
  const plan = { ...planSampling(vault(500).math, 'base', 1, QUICK_PILOT), luckShare: 1, smallWin: 3 };
  const { mean, standardError } = await meanOf(rtpOfBlocks(math, 'base', 2, plan));
  expect(standardError).toBeLessThan(rtp.base / 50);
  expect(Math.abs(mean - rtp.base)).toBeLessThan(4 * standardError);
});

test('the parts of the RTP from the stops of a reel add up', async () => {
  const { math, rtp } = vault(500);
  const plan = planSampling(math, 'base', 1, QUICK_PILOT);
  const [first, rest] = [(stop) => stop < 2, (stop) => stop >= 2].map((isKept) =>
    rtpOfBlocks(math, 'base', 3, onlyStops(plan, 1, isKept)),
  );
  const { mean, standardError } = await meanOf((block) => first(block) + rest(block));
  expect(Math.abs(mean - rtp.base)).toBeLessThan(4 * standardError);
});

test('95% intervals cover the enumerated RTP 93% to 97% of the time', async () => {
  const { math, rtp } = STORM;
  const rtpOf = rtpOfBlocks(math, 'base', 4, shrunk(planSampling(math, 'base', 4, QUICK_PILOT), 200));
  const runs = 800;
  let covered = 0;
  for (let run = 0; run < runs; run++) {
    const { mean, standardError } = await meanOf(rtpOf, 1000 * run);
    if (Math.abs(mean - rtp.base) <= 1.96 * standardError) covered++;
  }
  expect(covered / runs).toBeGreaterThanOrEqual(0.93);
  expect(covered / runs).toBeLessThanOrEqual(0.97);
});

describe('two versions with one seed and plan', () => {
  const { math } = readGame(findFolder('crown-of-storms'));
  const plan = shrunk(planSampling(math, 'base', 5, 0.25), 4);
  const before = rtpOfBlocks(math, 'base', 5, plan);

  test.each([
    ['a pay', (copy) => Object.assign(copy.symbols.L1.pays, { 8: 0.6 }), 10],
    ['a weight', (copy) => Object.assign(copy.features.multipliers.values.free, { 100: 1.7 }), 10],
    ['a base stop', (copy) => copy.reels.base[2].splice(copy.reels.base[2].indexOf('L4'), 1, 'L1'), 3],
    ['a free stop', (copy) => copy.reels.free[2].splice(copy.reels.free[2].indexOf('L4'), 1, 'M'), 3],
  ])('tell what %s changes far more closely than either RTP', async (_, change, times) => {
    const copy = structuredClone(math);
    change(copy);
    const after = rtpOfBlocks(copy, 'base', 5, plan);
    const gap = await meanOf((block) => after(block) - before(block));
    expect(gap.standardError).toBeGreaterThan(0);
    expect(gap.standardError).toBeLessThan((await meanOf(before)).standardError / times);
  });
});
