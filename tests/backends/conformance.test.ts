import { randomUUID } from 'node:crypto';
import { beforeAll, describe, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { mapStorage } from '../../scripts/faults/fault-run.mjs';
import { gameServer } from '../../scripts/serve.mjs';
import { httpBackend } from '../../src/backends/http/http-backend.ts';
import { localBackend } from '../../src/backends/local/local-backend.ts';
import { memoryHost } from '../../src/backends/local/memory-host.ts';
import { openRgsBackend } from '../../src/backends/open-rgs/open-rgs-backend.ts';
import { stakeBackend } from '../../src/backends/stake/stake-backend.ts';
import { publicConfig, seededDealer } from '../../src/engine/index.ts';
import { openRgsMode } from '../../src/open-rgs/index.ts';
import { output } from '../support/cli.ts';
import { shipped } from '../support/client.ts';
import { CROWN, EMBER } from '../support/games.ts';
import { openRgsServer } from '../support/open-rgs-server.ts';
import { DATABASES, kept, startServer, temporaryFolder } from '../support/server.ts';
import { conformance } from './conformance.ts';

describe('local', () => {
  conformance(async (id) => {
    const [host, deal] = [memoryHost(), seededDealer(shipped(id), 1)];
    return () => localBackend(shipped(id), deal, host);
  });
});

for (const database of DATABASES) {
  describe.skipIf(database.missing)(`the reference server on ${database.name}`, () => {
    let server: URL;
    beforeAll(async () => {
      server = new URL((await startServer(await database.create())).url);
    });
    conformance(async (game) => {
      const storage = mapStorage();
      return () => httpBackend({ server, game, storage, tabStorage: mapStorage() });
    });
  });
}

describe('Stake Engine, on our export', () => {
  const servers = new Map();
  beforeAll(async () => {
    for (const game of [CROWN, EMBER]) {
      const folder = temporaryFolder();
      output('export', game, '--stake', folder, '--books', '1000');
      servers.set(game, new URL('/', (await kept(gameServer('unused', ['--stake', folder]))).url));
    }
  });
  conformance(
    async (game) => {
      const options = {
        server: servers.get(game),
        sessionID: randomUUID(),
        language: 'en',
        config: publicConfig(shipped(game)),
      };
      return () => stakeBackend(options);
    },
    { games: [CROWN, EMBER], lacks: ['history over a reload'] },
  );
});

for (const resumable of [false, true]) {
  describe(`open-rgs, with ${resumable ? 'resumable' : 'simple'} math`, () => {
    conformance(
      async (id) => {
        const config = publicConfig(shipped(id));
        const modes = config.modes.map(({ name: mode }) => [
          mode,
          openRgsMode(shipped(id), { mode, resumable }),
        ]);
        const server = await openRgsServer(Object.fromEntries(modes));
        onTestFinished(server.close);
        return () => openRgsBackend(config, { sid: 'me', connect: () => new WebSocket(server.url) });
      },
      { lacks: ['history over a reload', resumable ? 'cursor' : 'resume'] },
    );
  });
}
