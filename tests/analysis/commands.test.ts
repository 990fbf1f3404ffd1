import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readGame } from '../../src/cli/game-folder.ts';
import { ONE_LINE_FILES, POCKET_FILES, pocketFigures } from './small-games.ts';

// Worker threads load compiled files, so these run the build.
const root = mkdtempSync(join(tmpdir(), 'reelwright-'));
afterAll(() => rmSync(root, { recursive: true }));

function reelwright(...args: string[]) {
  return spawnSync(process.execPath, ['dist/cli/main.js', ...args], { encoding: 'utf8' });
}

function folderOf(name: string, files: Record<string, string>): string {
  const folder = join(root, name);
  mkdirSync(join(folder, 'reels'), { recursive: true });
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
  return folder;
}

const QUICK = ['--precision', '1', '--buy-precision', '1', '--search-limit', '10000', '--json'];

test('measure writes the same records for any number of workers, and the game loads them', () => {
  const [one, three] = ['1', '3'].map((workers) => {
    const folder = folderOf(`workers-${workers}`, POCKET_FILES);
    expect(reelwright('measure', folder, '--workers', workers, ...QUICK).status).toBe(0);
    return readGame(folder).figures;
  });
  expect(one).toEqual(three);
  expect(one?.base?.rtp).toBeCloseTo(pocketFigures('base').rtp, 1);
  expect(one?.buy?.rtp).toBeCloseTo(pocketFigures('buy').rtp, 1);
});

test('measure enumerates where it can, and reports a scenario that the math never deals', () => {
  const unreachable = ONE_LINE_FILES['math.yaml'].replace('cap: 100', 'cap: 101');
  const folder = folderOf('unreachable', { ...ONE_LINE_FILES, 'math.yaml': unreachable });
  const { status, stdout } = reelwright('measure', folder, ...QUICK);
  expect(status).toBe(0);
  const { missing, modes } = JSON.parse(stdout);
  expect(missing).toContain('max-win');
  expect(modes.base).toMatchObject({
    method: 'exact',
    rounds: 30 ** 3,
    maxWin: 100,
    maxWinRate: 6 ** 3 / 30 ** 3,
  });
});

test('tune writes a measured game to a new folder, and never to one in use', () => {
  const source = folderOf('source', ONE_LINE_FILES);
  const out = join(root, 'tuned');
  const args = ['tune', source, '--out', out, '--rtp', '95', ...QUICK];
  expect(reelwright(...args).status).toBe(0);
  const tuned = readGame(out);
  expect(Math.abs((tuned.figures.base?.rtp ?? 0) - 0.95)).toBeLessThan(0.01);
  expect(readFileSync(join(source, 'reels/base.csv'), 'utf8')).toBe(ONE_LINE_FILES['reels/base.csv']);

  const again = reelwright(...args, '--seed', '2');
  expect(again.status).toBe(1);
  expect(again.stderr).toContain('is not empty');
  expect(readGame(out).fileHash).toBe(tuned.fileHash);
});

test('tune makes a family, whose members differ from their neighbours in few stops', () => {
  const out = join(root, 'family');
  const { status, stdout } = reelwright('tune', 'ruby-nine', '--out', out, '--rtp', '94.5,97,96', ...QUICK);
  expect(status).toBe(0);
  const members = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(members.map(({ game }) => game)).toEqual(['ruby-nine-96', 'ruby-nine-97', 'ruby-nine-94.5']);
  const [middle, high, low] = members.map(({ game }) => readGame(join(out, game)));
  expect([low, middle, high].map(({ figures }) => figures.base.rtp.toFixed(3))).toEqual([
    '0.945',
    '0.960',
    '0.970',
  ]);
  const stops = middle.math.reels.base.flat();
  const changed = low.math.reels.base.flat().filter((id, at) => id !== stops[at]).length;
  expect(changed).toBeGreaterThan(0);
  expect(changed).toBeLessThan(12);
  expect(members[2].changedStops).toBe(changed);
});

test.each([
  ['96,5', 'Write decimals with a point'],
  ['96,25', 'Write decimals with a point'],
  ['94,94', 'Give each RTP once'],
])('tune refuses the RTP %s', (rtp, advice) => {
  const { status, stderr } = reelwright('tune', 'ruby-nine', '--out', join(root, 'refused'), '--rtp', rtp);
  expect([status, stderr]).toEqual([1, expect.stringContaining(advice)]);
});

test('tune changes only the cost in math.yaml, and fails when a target is missed', () => {
  const yaml = POCKET_FILES['math.yaml'];
  const source = folderOf('dear', { ...POCKET_FILES, 'math.yaml': yaml.replace('cost: 4', 'cost: 99') });
  const out = join(root, 'priced');
  const { status, stdout } = reelwright(
    'tune',
    source,
    '--out',
    out,
    '--rtp',
    '96',
    '--swaps-only',
    ...QUICK,
  );
  const cost = Math.round((4 * pocketFigures('buy').rtp) / 0.96);
  expect(readFileSync(join(out, 'math.yaml'), 'utf8')).toBe(yaml.replace('cost: 4', `cost: ${cost}`));
  expect(JSON.parse(stdout).missed).toContain('rtp');
  expect(status).toBe(1);
});
