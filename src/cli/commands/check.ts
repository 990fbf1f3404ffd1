import { basename } from 'node:path';
import { Command } from 'commander';
import type { GameFiles } from '../../engine/config/game-files.ts';
import { loadGame } from '../../engine/config/load-game.ts';
import { warningsOf } from '../../engine/config/warnings.ts';
import type { Game } from '../../engine/game.ts';
import { printWarnings, unreadFiles } from '../folder-warnings.ts';
import { findFolder, readGameFiles } from '../game-folder.ts';
import { GAME_ARGUMENT } from '../options.ts';
import { pictureWarnings } from '../picture-warnings.ts';

function load(folder: string): { game: Game; files: GameFiles } {
  try {
    const files = readGameFiles(folder);
    return { game: loadGame(basename(folder), files), files };
  } catch (error) {
    // A misnamed file may be the cause.
    printWarnings(folder, unreadFiles(folder));
    throw error;
  }
}

export const checkCommand = new Command('check')
  .description('load a game, and warn of what is allowed but probably a mistake')
  .argument(...GAME_ARGUMENT)
  .option('--json', 'print one JSON object')
  .action((name: string, { json }: { json?: boolean }) => {
    const folder = findFolder(name);
    const { game, files } = load(folder);
    const warnings = [...unreadFiles(folder, game), ...pictureWarnings(folder), ...warningsOf(game, files)];
    if (json) {
      console.log(JSON.stringify({ game: game.id, mathHash: game.mathHash, warnings }));
      return;
    }
    for (const { message } of warnings) console.log(message);
    console.log(
      `${game.id}: no errors, ${warnings.length || 'no'} warning${warnings.length === 1 ? '' : 's'}.`,
    );
  });
