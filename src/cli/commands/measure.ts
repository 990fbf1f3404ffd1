import { Command } from 'commander';
import { findFolder } from '../game-folder.ts';
import { GAME_ARGUMENT } from '../options.ts';
import { printRecords, type RecordOptions, withRecordOptions, writeRecords } from '../records.ts';
import { withWorkers } from '../worker-pool.ts';

export const measureCommand = withRecordOptions(new Command('measure'))
  .description("write figures.json and scenarios.json into the game's folder")
  .argument(...GAME_ARGUMENT)
  .action(async (name: string, options: RecordOptions) => {
    const records = await withWorkers(options.workers, (run) => writeRecords(findFolder(name), options, run));
    if (options.json) console.log(JSON.stringify(records));
    else printRecords(records);
  });
