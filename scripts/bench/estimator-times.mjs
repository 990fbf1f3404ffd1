// Prints CPU times for one mode: of the estimator's pilot, of a plain round, and the estimator's time multiplied by
// the variance of its RTP. Usage: estimator-times.mjs FOLDER MODE SECONDS

import '../../dist/mechanics/index.js';
import { planSampling } from '../../dist/analysis/sampling/plan.js';
import { blockSampler, samplingOf } from '../../dist/analysis/sampling/sample.js';
import { blockPlayer } from '../../dist/analysis/simulate.js';
import { statistics } from '../../dist/analysis/sums.js';
import { readGame } from '../../dist/cli/game-folder.js';
import { checkMode } from '../../dist/engine/modes.js';
import { unitOf } from '../../dist/engine/paytable.js';

const [folder, mode, seconds] = process.argv.slice(2);
const { math } = readGame(folder);
const WARM_UP = 0.3;
const PLAIN_SECONDS = 1;

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function playFor(playBlock, wanted) {
  const blocks = [];
  const started = cpuSeconds();
  while (cpuSeconds() - started < wanted) blocks.push(playBlock(blocks.length));
  return { blocks, time: cpuSeconds() - started };
}

function timed(playBlock, wanted) {
  playFor(playBlock, WARM_UP);
  return playFor(playBlock, wanted);
}

const started = cpuSeconds();
const sampler = blockSampler(samplingOf(math, mode, 1, planSampling(math, mode, 1)));
const pilot = cpuSeconds() - started;
const sampled = timed(sampler, Number(seconds));
const plain = timed(blockPlayer({ math, mode, seed: 1, rounds: Number.MAX_SAFE_INTEGER }), PLAIN_SECONDS);

const [cost, unit] = [checkMode(math, mode).cost, unitOf(math)];
const rtps = sampled.blocks.map((sums) => statistics(sums, cost, unit).rtp);
const mean = rtps.reduce((sum, rtp) => sum + rtp) / rtps.length;
const variance = rtps.reduce((sum, rtp) => sum + (rtp - mean) ** 2, 0) / (rtps.length - 1);
const rounds = plain.blocks.reduce((sum, sums) => sum + sums.rounds, 0);
console.log(
  JSON.stringify({ pilot, effort: (variance * sampled.time) / rtps.length, round: plain.time / rounds }),
);
