import { Command } from 'commander';
import { BATCHES, compare, type Version } from '../../analysis/compare.ts';
import { checkMode } from '../../engine/modes.ts';
import { findFolder, readGame } from '../game-folder.ts';
import { GAME_ARGUMENT, seedOption, wholeNumber, workersOption } from '../options.ts';
import { printTable } from '../print-table.ts';
import { progressBar } from '../progress.ts';
import { withWorkers } from '../worker-pool.ts';

interface Options {
  blocks: number;
  seed: number;
  mode: string;
  workers: number;
  json?: boolean;
}

export const compareCommand = new Command('compare')
  .description('put two versions side by side, with the interval of each difference')
  .argument(...GAME_ARGUMENT)
  .argument('<other>', 'the same, for the second version')
  .option('--blocks <n>', 'blocks of samples, each of some milliseconds', wholeNumber(BATCHES, 1e8), 500)
  .addOption(seedOption())
  .option('--mode <name>', "base, buy, or a name under the game's modes", 'base')
  .addOption(workersOption())
  .option('--json', 'print one JSON object')
  .action(async (first: string, second: string, { blocks, seed, mode: name, workers, json }: Options) => {
    const version = (id: string): Version => ({ id, math: readGame(findFolder(id)).math });
    const versions: [Version, Version] = [version(first), version(second)];
    const { mode } = checkMode(versions[0].math, name);
    const table = await withWorkers(workers, (run) =>
      compare({ versions, mode, seed, blocks }, run, progressBar('Comparing')),
    );
    if (json) console.log(JSON.stringify(table));
    else printTable(table);
  });
