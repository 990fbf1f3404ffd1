import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { serve } from '../../scripts/serve.mjs';
import { FRUITS, ROOT } from '../support/games.ts';
import { hostWithPlugin } from '../support/packed.ts';
import { NO_SAMPLES, SAMPLES } from '../support/samples.ts';
import { newPlayer } from '../support/server.ts';

let host = null;
beforeAll(() => {
  host = hostWithPlugin();
});
afterAll(() => host.remove());

const node = (cwd, ...args) => spawnSync(process.execPath, args, { cwd, encoding: 'utf8', timeout: 100_000 });

function json(...args) {
  const { status, stdout, stderr } = node(host.folder, host.bin, ...args);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

/** Another folder of the host's, which has its packages and none of its config. */
function folderWith(files) {
  const folder = mkdtempSync(join(host.folder, 'project-'));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

describe('the example plug-in, installed beside the packed package', () => {
  test.skipIf(NO_SAMPLES)('enumerates a published game to its published RTP', () => {
    expect((100 * json('exact', `${SAMPLES}/published/ultrahot`, '--json').rtp).toFixed(6)).toBe('95.658244');
  });

  test('pays what its rule says, in a round and in the PAR sheet', () => {
    const round = json('rounds', host.game, '--scenario', 'full-screen');
    const [board, wins, full] = round.events;
    expect(new Set(board.cells.flat().map(({ symbol }) => symbol))).toEqual(new Set([full.symbol]));
    expect([wins.wins.length, full.type, round.payout]).toEqual([5, 'fullScreen', 3 * wins.spinWin]);

    // One window of plums, one of lemons and two of cherries on each reel; the factor adds twice their five lines.
    const added = (2 * (20 + 12 + 2 ** 3 * 5)) / 24 ** 3;
    const { tables } = json('par', host.game, '--rounds', '50000', '--workers', '2', '--json');
    const row = tables.find(({ id }) => id === 'sources').rows.find(([name]) => name === 'Full screen');
    expect(row[1].value).toBeCloseTo(added, 12);
    expect(tables.find(({ id }) => id === 'rules').rows).toContainEqual([
      'Full screen',
      expect.stringContaining('3'),
    ]);
  });

  test('is played by workers as by the main thread', () => {
    const simulated = (workers) =>
      json('simulate', host.game, '--rounds', '100000', '--workers', workers, '--json').rtp;
    const { rtp, sigma } = json('exact', host.game, '--json');
    expect(simulated('2')).toBe(simulated('1'));
    expect(Math.abs(simulated('2') - rtp)).toBeLessThan((4 * sigma) / Math.sqrt(100_000));
  });

  test('is dealt by the server, whose API describes its event', async () => {
    const args = [host.bin, 'serve', host.game, '--port', '0', '--db', join(host.folder, 'games.db')];
    const server = await serve(args, undefined, host.folder);
    try {
      const config = await (await fetch(`${server.url}config/game`)).json();
      expect(config.features.full_screen).toEqual({ symbols: ['PLUM', 'LEMON', 'CHERRY'], multiplier: 3 });
      expect((await (await newPlayer(server)).spin({ game_id: 'game' })).status).toBe(200);
      expect(await (await fetch(`${server.url}openapi.json`)).text()).toContain('"fullScreen"');
    } finally {
      await server.stop();
    }
  });

  test('goes into the export of a game that uses it, and of no other', () => {
    const exported = (game) => {
      const out = join(folderWith({}), 'out');
      const { status, stderr } = node(
        host.folder,
        host.bin,
        'export',
        game,
        '--stake',
        out,
        '--books',
        '1000',
      );
      expect(status, stderr).toBe(0);
      return join(out, 'client/plugins');
    };
    expect(readdirSync(join(exported(host.game), 'fullScreen'))).toHaveLength(3);
    expect(existsSync(exported('crown-of-storms'))).toBe(false);
  });

  test('passes the conformance kit', () => {
    const folder = join(host.folder, 'source');
    cpSync(`${ROOT}examples/full-screen`, folder, { recursive: true });
    const { status, stdout } = node(folder, '--test');
    expect(status, stdout).toBe(0);
    expect(Number(/pass (\d+)/.exec(stdout)[1])).toBeGreaterThan(5);
  });
});

describe('a fault is named', () => {
  const math = (fields, before = '') =>
    `${before}export default { name: 'mine', title: 'Mine', start: () => ({}), ${fields} };`;
  const listing = { 'reelwright.config.js': "export default { plugins: ['./mine'] };" };
  const own = (code) => ({ ...listing, 'mine/math.js': code, 'mine/client.js': 'export default {};' });

  test('a game whose plug-in is not listed', () => {
    const { status, stderr } = node(folderWith({}), host.bin, 'exact', host.game);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/"fullScreen".*reelwright\.config\.js/)]);
  });

  test.each([
    ['a plug-in that is not installed', listing, /"\.\/mine", and its "math" entry was not found/],
    [
      'a misspelt key',
      { 'reelwright.config.js': 'export default { plugin: [] };' },
      /must be like.*"plugin"/s,
    ],
    [
      'a config that does not parse',
      { 'reelwright.config.js': 'export default {' },
      /config\.js could not be loaded/,
    ],
    [
      'a module in a CommonJS project',
      { ...listing, 'package.json': '{ "type": "commonjs" }' },
      /Put "type": "module".*module\.exports/,
    ],
    ['a plug-in that throws', own('throw new Error("no luck");'), /"\.\/mine" could not be loaded: no luck/],
    ['a plug-in with no mechanic', own('export const mine = 1;'), /must export defineMechanic/],
    ['a name that is taken', own(math("name: 'tumble'")), /is named "tumble", as another/],
    ['an event that is taken', own(math('events: () => ({ respin: {} })')), /has an event "respin"/],
    ['an import that no page has', own(math('', "import 'node:fs';")), /imports "node:fs" in math\.js/],
  ])('%s', (_, files, message) => {
    const { status, stderr } = node(folderWith(files), host.bin, 'play', '--port', '0');
    expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});

test('a config file inside a game folder is never run', () => {
  const folder = folderWith({ 'reelwright.config.js': 'console.log("ran"); export default {};' });
  cpSync(`${ROOT}assets/games/${FRUITS}`, folder, { recursive: true });
  const { stdout, stderr } = node(folder, host.bin, 'config', '.');
  expect(JSON.parse(stdout).math_hash).toBe(JSON.parse(readFileSync(join(folder, 'figures.json'))).mathHash);
  expect(stderr).toContain('reelwright.config.js: is not read');
});
