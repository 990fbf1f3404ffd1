import { Command } from 'commander';
import { exact } from '../../analysis/exact.ts';
import { findFolder, readGame } from '../game-folder.ts';
import { GAME_ARGUMENT } from '../options.ts';
import { printRows, statisticRows } from '../report.ts';

export const exactCommand = new Command('exact')
  .description('work out exact figures by playing every combination of stops')
  .argument(...GAME_ARGUMENT)
  .option('--json', 'print one JSON object')
  .action((name: string, { json }: { json?: boolean }) => {
    const { id, math, mathHash, fileHash } = readGame(findFolder(name));
    const figures = exact(math);
    if (json) {
      const { rounds: states, standardError: _none, ...rest } = figures;
      console.log(JSON.stringify({ game: id, mathHash, fileHash, states, ...rest }));
      return;
    }
    printRows([
      ['Game', `${id}, exact`],
      ['States', figures.rounds.toLocaleString('en')],
      ...statisticRows(figures),
      ['Math hash', mathHash],
    ]);
  });
