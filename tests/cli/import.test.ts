import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, output, writeFolder } from '../support/cli.ts';
import { ROOT } from '../support/games.ts';
import { BASE, csv } from '../support/workbooks.ts';

const EXAMPLE = `${ROOT}examples/harbour-lights.xlsx`;

test('the example workbook makes a game with an exact RTP, and is not imported over it again', () => {
  const folder = join(writeFolder({ 'notes.md': '' }), 'harbour');
  const report = JSON.parse(output('import', folder, EXAMPLE, '--json', '--first-row', '1'));
  expect(report.files).toEqual(['math.yaml', 'reels/base.csv', 'reels/free.csv', 'theme.yaml']);
  expect(report.assumed.map(({ option }) => option)).not.toContain('first-row');
  const exact = JSON.parse(output('exact', folder, '--json'));
  expect(exact.mathHash).toBe(report.mathHash);
  expect(exact.rtp).toBeCloseTo(report.rtp, 8);
  expect(readFileSync(`${ROOT}docs/import.md`, 'utf8')).toContain(`${(100 * exact.rtp).toFixed(4)}%`);

  const math = readFileSync(join(folder, 'math.yaml'), 'utf8');
  expect(cli('import', folder, EXAMPLE, '--cap', '5')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('is not empty'),
  });
  expect(readFileSync(join(folder, 'math.yaml'), 'utf8')).toBe(math);
  expect(readdirSync(folder)).toHaveLength(3);
});

test('a refusal is a plain message, and leaves no folder', () => {
  const parent = writeFolder({ 'strips.csv': csv(BASE) });
  const { status, stdout, stderr } = cli('import', join(parent, 'game'), join(parent, 'strips.csv'));
  expect([status, stdout, stderr]).toEqual([1, '', expect.stringMatching(/^No paytable was found\..*\n$/)]);
  expect(existsSync(join(parent, 'game'))).toBe(false);
});
