import { cpSync, writeFileSync } from 'node:fs';
import { faultyProxy } from '../../scripts/faults/proxy.mjs';
import { gameServer } from '../../scripts/serve.mjs';
import { test as base, FRUITS } from './support.ts';

/** Strips on which every round pays 1300×, and on which none pays. */
export const SEVENS = 'SEVEN,SEVEN,SEVEN\n';
export const NO_WINS = 'BELL,STAR,PLUM\n';

export const test = base.extend({
  /**
   * A server behind a proxy. Each spin or top-up meets the next of `faults`, and all else `network.fault`.
   * `start` can be called again on the same database.
   */
  remote: async ({ browserName: _ }, use, info) => {
    const servers = [];
    const faults = [];
    const network = { fault: 'pass' };
    const proxy = await faultyProxy(
      () => servers.at(-1).url,
      ({ method, url }) =>
        (method === 'POST' && ['/spin', '/top-ups'].includes(url) && faults.shift()) || network.fault,
    );
    await use({
      faults,
      network,
      page: `./?server=${proxy.url}`,
      proxy,
      async start(fruitStrips) {
        const folder = info.outputPath(String(servers.length), FRUITS);
        if (fruitStrips) {
          cpSync(`assets/games/${FRUITS}/math.yaml`, `${folder}/math.yaml`);
          cpSync(`assets/games/${FRUITS}/reels`, `${folder}/reels`, { recursive: true });
          writeFileSync(`${folder}/reels/base.csv`, fruitStrips);
        }
        servers.push(await gameServer(info.outputPath('games.db'), fruitStrips ? [folder] : []));
        return servers.at(-1).url;
      },
    });
    proxy.close();
    await Promise.all(servers.map((server) => server.stop()));
  },
});
