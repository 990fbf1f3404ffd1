import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runOnThisThread } from '../../src/analysis/blocks.ts';
import { simulate } from '../../src/analysis/simulate.ts';
import { statistics } from '../../src/analysis/sums.ts';
import { findFolder, readGame } from '../../src/cli/game-folder.ts';

const BASELINE = process.env.REELWRIGHT_BASELINE ?? '../shared/tools/tumble-baseline.mjs';
const ROUNDS = 3_000_000;

test('the engine agrees with an independent implementation of Crown of Storms', async ({ skip }) => {
  skip(!existsSync(BASELINE), 'the baseline script is absent; set REELWRIGHT_BASELINE to its path');
  const folder = findFolder('crown-of-storms');
  const strips = ['base', 'free'].map((name) => join(folder, `reels/${name}.csv`));
  const theirs = JSON.parse(
    execFileSync(process.execPath, [BASELINE, ...strips, String(ROUNDS), '1'], { encoding: 'utf8' }),
  );
  const job = { math: readGame(folder).math, mode: 'base', seed: 1, rounds: ROUNDS } as const;
  const ours = statistics(await simulate(job, runOnThisThread), 1, 100);

  expect(Math.abs(ours.rtp - theirs.rtp)).toBeLessThan(
    4 * Math.hypot(ours.standardError, theirs.standardError),
  );
  for (const rate of ['hitRate', 'featureRate'] as const) {
    const error = Math.sqrt((2 * ours[rate] * (1 - ours[rate])) / ROUNDS);
    expect(Math.abs(ours[rate] - theirs[rate]), rate).toBeLessThan(4 * error);
  }
});
