// A PostgreSQL of its own for tests and benchmarks: in a temporary folder, on 127.0.0.1.
import { execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import pg from 'pg';

const DEBIAN = '/usr/lib/postgresql';
/** PostgreSQL refuses to run as root. */
const NOBODY = 65534;

/** The folder of its programs, or undefined if it is not installed. */
export function findPostgres() {
  const debian = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : [];
  const folders = [...debian, ...(process.env.PATH ?? '').split(delimiter)];
  return folders.find((folder) => ['initdb', 'postgres'].every((name) => existsSync(join(folder, name))));
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function startPostgres(bin) {
  const cwd = mkdtempSync(join(tmpdir(), 'reelwright-postgres-'));
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) chownSync(cwd, NOBODY, NOBODY);
  const options = { ...user, cwd, stdio: 'pipe' };
  execFileSync(
    join(bin, 'initdb'),
    '-D data -U test -A trust -E UTF8 --no-locale --no-sync'.split(' '),
    options,
  );
  const port = await freePort();
  const child = spawn(
    join(bin, 'postgres'),
    ['-D', 'data', '-h', '127.0.0.1', '-p', String(port), '-k', ''],
    options,
  );
  const exited = once(child, 'exit');
  let log = '';
  await new Promise((ready, failed) => {
    child.stderr.on('data', (text) => {
      log = (log + text).slice(-2000);
      if (log.includes('ready to accept connections')) ready();
    });
    exited.then(() => failed(new Error(`PostgreSQL did not start: ${log}`)));
  });
  return {
    url: `postgres://test@127.0.0.1:${port}/postgres`,
    async stop() {
      child.kill('SIGINT');
      await exited;
      rmSync(cwd, { recursive: true });
    },
  };
}

/** Resolves with the URL of a new, empty database beside the one given. */
export async function newDatabase(url) {
  const name = `test_${randomBytes(6).toString('hex')}`;
  const client = new pg.Client(url);
  await client.connect();
  await client.query(`create database ${name}`);
  await client.end();
  return new URL(name, url).href;
}
