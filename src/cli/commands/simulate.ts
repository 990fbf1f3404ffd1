import { Command } from 'commander';
import { type BlockRunner, runOnThisThread } from '../../analysis/blocks.ts';
import { intervalOf } from '../../analysis/intervals.ts';
import { simulate } from '../../analysis/simulate.ts';
import { simulatedRtp } from '../../analysis/simulated-rtp.ts';
import { statistics } from '../../analysis/sums.ts';
import { checkMode } from '../../engine/modes.ts';
import { unitOf } from '../../engine/paytable.ts';
import { findFolder, readGame } from '../game-folder.ts';
import { GAME_ARGUMENT, seedOption, wholeNumber, workersOption } from '../options.ts';
import { progressBar } from '../progress.ts';
import { printRows, statisticRows } from '../report.ts';
import { withWorkers } from '../worker-pool.ts';

interface Options {
  rounds: number;
  seed: number;
  workers: number;
  mode: string;
  json?: boolean;
}

export const simulateCommand = new Command('simulate')
  .description('estimate the RTP and other figures by playing rounds')
  .argument(...GAME_ARGUMENT)
  .option('--rounds <n>', 'rounds to play', wholeNumber(1, 1e13), 10_000_000)
  .addOption(seedOption())
  .addOption(workersOption())
  .option('--mode <name>', "base, buy, or a name under the game's modes", 'base')
  .option('--json', 'print one JSON object')
  .action(async (name: string, { rounds, seed, workers, mode: modeName, json }: Options) => {
    const { id, math, mathHash, fileHash, figures: recorded } = readGame(findFolder(name));
    const { mode, cost } = checkMode(math, modeName);
    const simulation = { math, mode, seed, rounds };
    const play = async (run: BlockRunner) => {
      const started = performance.now();
      const sums = await simulate(simulation, run, progressBar('Simulating'));
      return {
        sums,
        roundsPerSecond: Math.round((1000 * rounds) / (performance.now() - started)),
        rtp: await simulatedRtp(simulation, sums, recorded[mode], run, progressBar('Pilot run')),
      };
    };
    // A worker takes as long to start as millions of rounds do, and a lone one would gain nothing.
    const { sums, roundsPerSecond, rtp } = await (workers === 1
      ? play(runOnThisThread)
      : withWorkers(workers, play));
    const figures = statistics(sums, cost, unitOf(math));
    if (json) {
      console.log(
        JSON.stringify({
          game: id,
          mode,
          cost,
          mathHash,
          fileHash,
          seed,
          ...figures,
          interval: intervalOf(rtp),
          roundsNeeded: rtp.roundsNeeded ?? null,
          roundsPerSecond,
        }),
      );
      return;
    }
    printRows([
      ['Game', `${id}, ${mode} mode, simulated with seed ${seed}`],
      ['Rounds', `${rounds.toLocaleString('en')} (${roundsPerSecond.toLocaleString('en')} a second)`],
      ...statisticRows(figures, rtp),
      ['Math hash', mathHash],
    ]);
  });
