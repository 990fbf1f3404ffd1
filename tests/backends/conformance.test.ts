import { beforeAll, describe } from 'vitest';
import { mapStorage } from '../../scripts/faults/fault-run.mjs';
import { httpBackend } from '../../src/backends/http/http-backend.ts';
import { localBackend } from '../../src/backends/local/local-backend.ts';
import { memoryHost } from '../../src/backends/local/memory-host.ts';
import { seededDealer } from '../../src/engine/index.ts';
import { shipped } from '../support/client.ts';
import { DATABASES, startServer } from '../support/server.ts';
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
