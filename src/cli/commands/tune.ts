import { basename, resolve } from 'node:path';
import { Command } from 'commander';
import { withMath } from '../../analysis/edits/math-files.ts';
import { hasAlgebra } from '../../analysis/exact/methods.ts';
import { describeStep, verdictOn } from '../../analysis/tuning/step-words.ts';
import { FIRST_SPACING, missedTargets, type Targets } from '../../analysis/tuning/targets.ts';
import { type TuningStep, tune } from '../../analysis/tuning/tune.ts';
import { textFiles } from '../../engine/config/game-files.ts';
import { loadGame } from '../../engine/config/load-game.ts';
import { listArtFiles } from '../folder-paths.ts';
import { findFolder, readArt, readSourceFiles } from '../game-folder.ts';
import { GAME_ARGUMENT, percentage, wholeNumber } from '../options.ts';
import { prepareOutputFolder, writeFolder } from '../output-folder.ts';
import { progressBar } from '../progress.ts';
import { makeRecords, printRecords, type RecordOptions, withRecordOptions } from '../records.ts';
import { printRows } from '../report.ts';
import { withWorkers } from '../worker-pool.ts';

interface Options extends RecordOptions {
  out: string;
  rtp: number;
  hitRate?: number;
  featureEvery?: number;
  mode?: string;
  spacing?: number;
  swapsOnly?: boolean;
}

/** A game with algebra is tuned in seconds, and the search for its rare rounds must not take minutes. */
const QUICK_SEARCH_LIMIT = 500_000;

function stepLogger(): (step: TuningStep) => void {
  const progress = progressBar('Reading');
  return (step) => {
    if (step.stage === 'progress') progress(step.fraction);
    else console.error(describeStep(step));
  };
}

export const tuneCommand = withRecordOptions(
  new Command('tune')
    .description('tune the strips and buy cost to targets, and write the measured game to a new folder')
    .argument(...GAME_ARGUMENT)
    .requiredOption('--out <folder>', 'a new or empty folder')
    .requiredOption('--rtp <percent>', 'target RTP, such as 96.3', percentage(10, 200))
    .option('--mode <name>', 'tune only this mode: its own strips, and its cost if it is a buy')
    .option('--hit-rate <percent>', 'target hit rate', percentage(1, 100))
    .option('--feature-every <n>', 'target rounds for each feature', wholeNumber(2))
    .option(
      '--spacing <percent>',
      `spacing to start from: 0 shuffles, 100 spreads like symbols evenly (default: ${FIRST_SPACING * 100})`,
      percentage(0, 100),
    )
    .option('--swaps-only', 'keep the strips, and only swap stops to reach the RTP'),
).action(async (name: string, options: Options, command: Command) => {
  const { rtp, precision, hitRate, featureEvery, seed, swapsOnly, mode } = options;
  const source = findFolder(name);
  const files = textFiles(readSourceFiles(source));
  const art = readArt(source, listArtFiles(source));
  const { math } = loadGame(basename(source), files);
  const out = resolve(options.out);
  prepareOutputFolder(out);
  const targets: Targets = { rtp, precision, hitRate, featureRate: featureEvery && 1 / featureEvery, mode };
  const spacing = swapsOnly ? undefined : (options.spacing ?? FIRST_SPACING);
  const isQuick = hasAlgebra(math) && command.getOptionValueSource('searchLimit') === 'default';
  const searchLimit = isQuick ? QUICK_SEARCH_LIMIT : options.searchLimit;

  const records = await withWorkers(options.workers, async (run) => {
    const tuned = withMath(files, await tune({ math, targets, seed, spacing }, run, stepLogger()));
    const measured = await makeRecords(loadGame(basename(out), tuned), { ...options, searchLimit }, run);
    await writeFolder(out, { ...art, ...tuned, ...measured.files });
    return measured.records;
  });
  const missed = missedTargets(targets, records.modes);
  if (missed.length > 0) process.exitCode = 1;
  if (options.json) {
    console.log(JSON.stringify({ ...records, out, missed }));
    return;
  }
  printRecords(records);
  printRows([
    ['Folder', out],
    ['Targets', verdictOn(targets, records.modes)],
  ]);
});
