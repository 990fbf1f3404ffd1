import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { GAME_FILES } from '../../engine/config/game-files.ts';
import { GameError } from '../../engine/game-error.ts';
import { findFolder, listArt, pathIn, shippedFolders } from '../game-folder.ts';
import { GAME_ARGUMENT } from '../options.ts';

export const newCommand = new Command('new')
  .description('start a game folder as a copy of another game')
  .argument('<folder>', 'a new or empty folder, whose name becomes the id of the game')
  .option('--from <game>', `${GAME_ARGUMENT[1]} (default: the first shipped game)`)
  .option('--no-art', 'leave the pictures out, so that generated ones stand in')
  .action((folder: string, { from, art }: { from?: string; art: boolean }) => {
    const source = findFolder(from ?? shippedFolders()[0] ?? '');
    if (existsSync(folder) && readdirSync(folder).length > 0) {
      throw new GameError(`${folder} is not empty, and nothing is overwritten. Give a new folder.`);
    }
    const pictures = art ? listArt(source).map((path) => `art/${path}`) : [];
    for (const file of [...GAME_FILES, ...pictures]) {
      const path = pathIn(source, file);
      if (existsSync(path)) cpSync(path, join(folder, file));
    }
    console.log(
      `Made ${folder}. Edit its math.yaml, and serve it with: reelwright play ${JSON.stringify(folder)}`,
    );
  });
