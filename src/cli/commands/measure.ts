import { basename } from 'node:path';
import { Command } from 'commander';
import { RECORD_FILES } from '../../engine/config/game-files.ts';
import { loadGame } from '../../engine/config/load-game.ts';
import { pathIn } from '../folder-paths.ts';
import { findFolder, readSourceFiles } from '../game-folder.ts';
import { GAME_ARGUMENT } from '../options.ts';
import { prepareOutputFile } from '../output-file.ts';
import { makeRecords, printRecords, type RecordOptions, withRecordOptions } from '../records.ts';
import { withWorkers } from '../worker-pool.ts';

export const measureCommand = withRecordOptions(new Command('measure'))
  .description("write figures.json and scenarios.json into the game's folder")
  .argument(...GAME_ARGUMENT)
  .action(async (name: string, options: RecordOptions) => {
    const folder = findFolder(name);
    const game = loadGame(basename(folder), readSourceFiles(folder));
    const outputs = RECORD_FILES.map((file) => ({
      file,
      write: prepareOutputFile(pathIn(folder, file), folder, file),
    }));
    const { records, files } = await withWorkers(options.workers, (run) => makeRecords(game, options, run));
    for (const { file, write } of outputs) write(files[file]);
    if (options.json) console.log(JSON.stringify(records));
    else printRecords(records);
  });
