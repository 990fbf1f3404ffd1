import { findPostgres, startPostgres } from '../../scripts/postgres.mjs';

export default async function setup({ provide }) {
  const bin = findPostgres();
  if (!bin) console.log('PostgreSQL is not installed, so the tests that need it are skipped.');
  const postgres = bin && (await startPostgres(bin));
  provide('postgres', postgres?.url);
  return postgres?.stop;
}
