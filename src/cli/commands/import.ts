import { readFile } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { Command, Option } from 'commander';
import { GameError } from '../../engine/game-error.ts';
import { importGame, rtpText } from '../../import/import-game.ts';
import { OPTIONS } from '../../import/options.ts';
import { readSheets, type SourceFile } from '../../import/read/read-sheets.ts';
import { reportLines } from '../../import/report.ts';
import { statsOf } from '../folder-paths.ts';
import { writeFolder } from '../output-folder.ts';

const FLAGS = Object.entries(OPTIONS).map(
  ([name, [value, meaning]]) => new Option(`--${name} <${value}>`, meaning),
);

/** A file goes by its own name, unless another has the same. */
function sourceFiles(paths: readonly string[]): SourceFile[] {
  return paths.map((path) => {
    const stats = statsOf(path);
    if (!stats?.isFile())
      throw new GameError(
        `${path}: ${stats ? 'is not a file' : 'there is no such file'}. Give .xlsx or CSV files.`,
      );
    const isShared = paths.some((other) => other !== path && basename(other) === basename(path));
    return { name: isShared ? path : basename(path), size: stats.size, bytes: () => readFile(path) };
  });
}

export const importCommand = new Command('import')
  .description('make a game folder from the strips, paytable and lines in Excel or CSV files')
  .argument('<folder>', 'a new or empty folder, whose name becomes the id of the game')
  .argument('<files...>', '.xlsx workbooks or CSV files, in any order')
  .option('--json', 'print one JSON object')
  .action(async (folder: string, paths: string[], given: Record<string, string | undefined>) => {
    if (statsOf(folder)?.isFile())
      throw new GameError(`${folder} is a file. Give a new folder first, and then the files.`);
    const game = basename(resolve(folder));
    const typed = Object.fromEntries(FLAGS.map((flag) => [flag.name(), given[flag.attributeName()]]));
    const { files, ...report } = importGame(game, await readSheets(sourceFiles([...new Set(paths)])), typed);
    await writeFolder(
      folder,
      Object.fromEntries(Object.entries(files).map(([file, text = '']) => [file, text])),
    );
    if (given.json) {
      console.log(JSON.stringify({ game, files: Object.keys(files), ...report }));
      return;
    }
    console.log([...reportLines(report), '', rtpText(report.rtp)].join('\n'));
    console.log(
      `Made ${folder}. Edit its math.yaml, and serve it with: reelwright play ${JSON.stringify(folder)}`,
    );
  });

for (const flag of FLAGS) importCommand.addOption(flag);
