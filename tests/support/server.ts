import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, inject } from 'vitest';
import { newDatabase } from '../../scripts/postgres.mjs';
import { gameServer } from '../../scripts/serve.mjs';
import { openDatabase } from '../../src/server/data/open-database.ts';
import { FRUITS } from './games.ts';

const cleanUps = [];
afterAll(async () => {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
});

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'reelwright-'));
  cleanUps.push(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function operatorFile(switches) {
  const file = join(temporaryFolder(), 'operator.json');
  writeFileSync(file, typeof switches === 'string' ? switches : JSON.stringify({ format: 1, ...switches }));
  return file;
}

export const codeOf = ({ status, body }) => [status, body.error?.code];

export const SQLITE = {
  name: 'SQLite',
  missing: false,
  create: async () => join(temporaryFolder(), 'games.db'),
};
export const POSTGRES = {
  name: 'PostgreSQL',
  missing: !inject('postgres'),
  create: () => newDatabase(inject('postgres')),
};
export const DATABASES = [SQLITE, POSTGRES];

/** Keeps a server until the end of the test file. */
export async function kept(starting) {
  const server = await starting;
  cleanUps.push(() => server.stop());
  return server;
}

export async function startServer(db, ...flags) {
  const log = [];
  return { ...(await kept(gameServer(db, flags, (text) => log.push(text)))), log };
}

export async function withDatabase(place, use) {
  const db = await openDatabase(place, () => {});
  return Promise.resolve(use(db)).finally(() => db.destroy());
}

export async function call({ url }, method, path, { token, body, headers } = {}) {
  const response = await fetch(new URL(path, url), {
    method,
    headers: { ...(token && { Authorization: `Bearer ${token}` }), ...headers },
    body: typeof body === 'object' ? JSON.stringify(body) : body,
  });
  const text = await response.text();
  const json = response.headers.get('Content-Type')?.includes('json');
  return { status: response.status, headers: response.headers, body: json ? JSON.parse(text) : text };
}

export async function newPlayer(first) {
  const { token } = (await call(first, 'POST', 'sessions')).body;
  return {
    token,
    get: (path, server = first) => call(server, 'GET', path, { token }),
    cancel: (key, server = first) =>
      call(server, 'POST', 'cancellations', { token, headers: { 'Idempotency-Key': key } }),
    topUp: (key, server = first) =>
      call(server, 'POST', 'top-ups', {
        token,
        headers: key === undefined ? {} : { 'Idempotency-Key': key },
      }),
    spin: ({ key = randomUUID(), server = first, ...body } = {}) =>
      call(server, 'POST', 'spin', {
        token,
        headers: { 'Idempotency-Key': key },
        body: { game_id: FRUITS, bet: 1e6, mode: 'base', ...body },
      }),
  };
}
