import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findPostgres, newDatabase, startPostgres } from './postgres.mjs';

/** Calls `use` with each kind of database's name, and a function that makes a new one. */
export async function eachDatabase(use) {
  const folder = mkdtempSync(join(tmpdir(), 'reelwright-'));
  let made = 0;
  await use('SQLite', async () => join(folder, `${made++}.db`)).finally(() =>
    rmSync(folder, { recursive: true }),
  );
  const bin = findPostgres();
  if (!bin) return console.log('PostgreSQL: skipped, since it is not installed.');
  const postgres = await startPostgres(bin);
  await use('PostgreSQL', () => newDatabase(postgres.url)).finally(postgres.stop);
}
