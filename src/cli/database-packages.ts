import { createRequire } from 'node:module';
import { GameError } from '../engine/game-error.ts';
import { isPostgresUrl } from '../server/data/postgres-url.ts';

function isInstalled(name: string): boolean {
  try {
    createRequire(import.meta.url).resolve(name);
    return true;
  } catch {
    return false;
  }
}

/** The database packages are optional dependencies, so an install may lack them. `db` is a file or a URL. */
export function checkDatabasePackages(db: string): void {
  const [database, driver] = isPostgresUrl(db) ? ['PostgreSQL', 'pg'] : ['SQLite', 'libsql'];
  const missing = ['kysely', driver].filter((name) => !isInstalled(name));
  if (missing.length === 0) return;
  throw new GameError(
    `To serve from ${database}, Reelwright needs ${missing.join(' and ')}, which this install left out. Run "npm install --include=optional" where Reelwright is installed.`,
  );
}
