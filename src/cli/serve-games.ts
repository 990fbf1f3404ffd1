import { guarded } from '../server/app.ts';
import { mathVersions } from '../server/data/math-versions.ts';
import { openDatabase } from '../server/data/open-database.ts';
import { forgetExpiredKeys } from '../server/data/used-keys.ts';
import { jsonLog as log } from '../server/log.ts';
import { routes } from '../server/routes.ts';
import { findFolder, readGame } from './game-folder.ts';
import { listen, untilSignal } from './listen.ts';
import { readOperatorFile } from './operator-file.ts';
import { siteApp } from './site-app.ts';
import { siteFiles, withShipped } from './site-files.ts';

export interface ServeOptions {
  port: number;
  host: string;
  db: string;
  allowOrigin?: string[];
  rateLimit: number;
  operator?: string;
  stake?: string;
  config?: string;
}

/** Publishes the games' math, and serves until a signal comes. */
export async function serveGames(names: readonly string[], options: ServeOptions): Promise<void> {
  const { port, host, allowOrigin: origins = [], rateLimit: rate } = options;
  const switches = readOperatorFile(options.operator);
  const folders = withShipped(names.map(findFolder));
  const games = folders.map(readGame);
  for (const { id, figures } of games) {
    if (switches.displayRTP && !figures.base) {
      const message = `displayRTP is set, but ${id} has no figures for its math, so it shows no RTP. Run reelwright measure on it.`;
      log({ event: 'warning', message });
    }
  }
  const files = siteFiles(folders, { server: './' });
  const site = siteApp(() => files, switches);
  const db = await openDatabase(options.db, log);
  try {
    const versions = mathVersions(db);
    const stopped = untilSignal();
    for (const game of games) await versions.publish(game);
    await forgetExpiredKeys(db);
    const server = await listen(
      guarded({ origins, rate, log }, routes({ db, versions, switches }), site),
      host,
      port,
    );
    console.log(`Reelwright is at ${server.url}/`);
    await stopped;
    await server.close();
    log({ event: 'stopped' });
  } finally {
    await db.destroy();
  }
}
