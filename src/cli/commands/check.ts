import { basename } from 'node:path';
import { Command } from 'commander';
import { loadGame } from '../../engine/config/load-game.ts';
import { warningsOf } from '../../engine/config/warnings.ts';
import { findFolder, readGameFiles } from '../game-folder.ts';
import { GAME_ARGUMENT } from '../options.ts';

export const checkCommand = new Command('check')
  .description('load a game, and warn of what is allowed but probably a mistake')
  .argument(...GAME_ARGUMENT)
  .option('--json', 'print one JSON object')
  .action((name: string, { json }: { json?: boolean }) => {
    const folder = findFolder(name);
    const files = readGameFiles(folder);
    const game = loadGame(basename(folder), files);
    const warnings = warningsOf(game, files);
    if (json) {
      console.log(JSON.stringify({ game: game.id, mathHash: game.mathHash, warnings }));
      return;
    }
    for (const { message } of warnings) console.log(message);
    console.log(
      `${game.id}: no errors, ${warnings.length || 'no'} warning${warnings.length === 1 ? '' : 's'}.`,
    );
  });
