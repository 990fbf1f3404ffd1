import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { GAME_FILES, type GameFiles, refuseLargeFile } from '../engine/config/game-files.ts';
import { loadGame } from '../engine/config/load-game.ts';
import type { Game } from '../engine/game.ts';
import { GameError } from '../engine/game-error.ts';

const SHIPPED = fileURLToPath(new URL('../../assets/games', import.meta.url));

/** Where a game file is, in whatever letter case it was saved. */
export function pathIn(folder: string, file: string): string {
  return file.split('/').reduce((parent, name) => {
    const names = statSync(parent, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(parent) : [];
    return join(
      parent,
      names.includes(name) ? name : (names.find((each) => each.toLowerCase() === name) ?? name),
    );
  }, folder);
}

function isGameFolder(folder: string): boolean {
  return existsSync(pathIn(folder, 'math.yaml'));
}

export function shippedFolders(): string[] {
  return readdirSync(SHIPPED)
    .map((id) => join(SHIPPED, id))
    .filter(isGameFolder);
}

/** GAME is a shipped game's id or a folder's path. Write `./NAME` for a folder named like a shipped game. */
export function findFolder(game: string): string {
  const shipped = shippedFolders();
  const folder = shipped.find((each) => basename(each) === game) ?? resolve(game);
  if (isGameFolder(folder)) return folder;
  const cause = existsSync(folder) ? `"${game}" is not a folder with a math.yaml` : `Unknown game "${game}"`;
  throw new GameError(
    `${cause}. Give a game folder's path, or one of ${shipped.map((each) => basename(each)).join(', ')}.`,
  );
}

export function readGameFiles(folder: string): GameFiles {
  const files: GameFiles = {};
  for (const file of GAME_FILES) {
    const path = pathIn(folder, file);
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile()) continue;
    refuseLargeFile(file, stats.size);
    files[file] = readFileSync(path);
  }
  return files;
}

/** A game's id is its folder's name. */
export function readGame(folder: string): Game {
  return loadGame(basename(folder), readGameFiles(folder));
}

/** The pictures in a game's `art` folder, as paths below it. */
export function listArt(folder: string): string[] {
  const art = join(folder, 'art');
  if (!existsSync(art)) return [];
  return readdirSync(art, { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.(svg|png)$/i.test(path))
    .map((path) => path.replaceAll(sep, '/'))
    .sort();
}
