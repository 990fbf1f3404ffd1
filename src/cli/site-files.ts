import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { GameError } from '../engine/game-error.ts';
import { paytable } from '../engine/paytable.ts';
import type { Catalog, GamePack } from '../engine/site.ts';
import { listArt, readGame } from './game-folder.ts';

const COVER_SYMBOLS = 3;

/** The files under `games/` that the page fetches, each made when it is asked for. */
export function siteFiles(
  folders: readonly string[],
  start?: string,
): Map<string, () => string | Uint8Array<ArrayBuffer>> {
  const files = new Map<string, () => string | Uint8Array<ArrayBuffer>>();
  files.set('games/index.json', () => JSON.stringify(catalog(folders, start)));
  for (const folder of folders) {
    const root = `games/${basename(folder)}`;
    files.set(`${root}/game.json`, () => JSON.stringify(pack(folder)));
    for (const path of listArt(folder))
      files.set(`${root}/art/${path}`, () => readFileSync(join(folder, 'art', path)));
  }
  return files;
}

function pack(folder: string): GamePack {
  try {
    return { game: readGame(folder) };
  } catch (error) {
    if (error instanceof GameError) return { error: error.message };
    throw error;
  }
}

/** A game that does not load is still listed, so that opening it shows why. */
function catalog(folders: readonly string[], start: string | undefined): Catalog {
  const games = folders.map((folder): Catalog['games'][number] => {
    const packed = pack(folder);
    const game = 'game' in packed ? packed.game : undefined;
    return {
      id: basename(folder),
      theme: game?.theme ?? { format: 1 },
      art: listArt(folder),
      cover: game
        ? paytable(game.math)
            .slice(0, COVER_SYMBOLS)
            .map(({ id }) => id)
        : [],
    };
  });
  return { games, start };
}
