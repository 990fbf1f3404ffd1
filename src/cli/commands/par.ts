import { extname } from 'node:path';
import { Command } from 'commander';
import { issuedSheet } from '../../analysis/report/issued-sheet.ts';
import { PAR_ROUNDS, parSheet } from '../../analysis/report/par-sheet.ts';
import { GameError } from '../../engine/game-error.ts';
import { PAR_ENDINGS, PAR_FILES } from '../../report/par-files.tsx';
import { findFolder, readGame } from '../game-folder.ts';
import { GAME_ARGUMENT, seedOption, wholeNumber, workersOption } from '../options.ts';
import { prepareOutputFile } from '../output-file.ts';
import { printTable } from '../print-table.ts';
import { progressBar } from '../progress.ts';
import { version } from '../version.ts';
import { withWorkers } from '../worker-pool.ts';

interface Options {
  out?: string[];
  rounds: number;
  seed: number;
  workers: number;
  json?: boolean;
}

function endingOf(file: string): keyof typeof PAR_FILES {
  const ending = PAR_ENDINGS.find((each) => extname(file).toLowerCase() === `.${each}`);
  if (!ending) throw new GameError(`Cannot write "${file}". End the name in .html, .xlsx, .csv or .json.`);
  return ending;
}

export const parCommand = new Command('par')
  .description('make a PAR sheet: the rules, strips and figures of a game, with its hashes and method')
  .argument(...GAME_ARGUMENT)
  .option('--out <files...>', 'write it as .html, .xlsx, .csv or .json, in place of printing it')
  .option(
    '--rounds <n>',
    'rounds to simulate, or to cross-check an exact game with',
    wholeNumber(1000, 1e13),
    PAR_ROUNDS,
  )
  .addOption(seedOption())
  .addOption(workersOption())
  .option('--json', 'print one JSON object')
  .action(async (name: string, { out = [], workers, json, ...options }: Options) => {
    const folder = findFolder(name);
    const game = readGame(folder);
    // Checked before the work, so that a bad path does not cost a long run.
    const files = out.map((file) => ({
      format: PAR_FILES[endingOf(file)],
      write: prepareOutputFile(file, folder),
    }));
    const rules = await (await import('../game-rules.ts')).gameRules(game);
    const figures = await withWorkers(workers, (run) => parSheet(game, options, run, progressBar));
    const sheet = issuedSheet(figures, { version, time: new Date(), rules });
    for (const { format, write } of files) write(await format(sheet));
    if (json) process.stdout.write(PAR_FILES.json(sheet));
    else if (out.length > 0) console.log(`Wrote ${out.join(', ')}.`);
    else sheet.tables.filter(({ id }) => !id.startsWith('strips-')).forEach(printTable);
  });
