import { statSync } from 'node:fs';
import { Hono } from 'hono';
import type { Game } from '../engine/game.ts';
import { storeVersion } from '../server/data/math-versions.ts';
import type { Database } from '../server/data/tables.ts';
import type { Log } from '../server/log.ts';
import { pathIn } from './folder-paths.ts';
import { readGame } from './game-folder.ts';

export interface ServedGame {
  folder: string;
  game: Game;
  /** When its figures.json was last written. */
  measuredAt: number | undefined;
}

const measuredAt = (folder: string): number | undefined =>
  statSync(pathIn(folder, 'figures.json'), { throwIfNoEntry: false })?.ctimeMs;

export function readServedGame(folder: string): ServedGame {
  return { folder, measuredAt: measuredAt(folder), game: readGame(folder) };
}

/** Before a config is served, stores the figures of a `measure` since the start, if they are of the served math. */
export function followFigures(db: Database, games: readonly ServedGame[], log: Log): Hono {
  return new Hono().get('/config/:game', async (context, next) => {
    const served = games.find(({ game }) => game.id === context.req.param('game'));
    try {
      if (served && measuredAt(served.folder) !== served.measuredAt) {
        const { game, measuredAt: time } = readServedGame(served.folder);
        if (game.mathHash === served.game.mathHash)
          await storeVersion(db, { ...served.game, figures: game.figures });
        served.measuredAt = time;
      }
    } catch (error) {
      log({ event: 'warning', message: `The new figures of ${served?.game.id} are not in use: ${error}` });
    }
    await next();
  });
}
