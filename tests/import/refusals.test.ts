import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { fileNameWarnings } from '../../src/engine/config/file-names.ts';
import { loadGame } from '../../src/engine/index.ts';
import { IMPORT_LIMITS } from '../../src/import/limits.ts';
import { BASE, csv, FOLDER, FREE, imported, LINES, PAYS, workbook } from '../support/workbooks.ts';

const { mathHash } = loadGame('by-hand', FOLDER);
const CLEAN = { pays: PAYS, lines: LINES, base: BASE, free: FREE };
const BOOK = await workbook(CLEAN);
const put = (rows, row, column, value) => rows.with(row, rows[row].with(column, value));
const refusal = (files, options) =>
  imported(files, options).then(
    () => 'imported',
    ({ message }) => message,
  );

/** The workbook with the XML of one cell of its paytable replaced. */
function withCell(xml) {
  const parts = unzipSync(BOOK);
  const path = 'xl/worksheets/sheet1.xml';
  return zipSync({ ...parts, [path]: strToU8(strFromU8(parts[path]).replace(/<c r="D6".*?<\/c>/, xml)) });
}

test.each([
  [
    { pays: PAYS, lines: LINES, one: FREE, two: BASE },
    '--base one or --base two',
    { base: 'two', free: 'one' },
  ],
  [{ pays: PAYS, lines: LINES, base: BASE, other: FREE }, '--free other or --free none', { free: 'other' }],
  [
    { ...CLEAN, 'old pays': put(PAYS, 1, 1, 40) },
    '--paytable pays or --paytable "old pays"',
    { paytable: 'pays' },
  ],
  [{ ...CLEAN, lines2: LINES.slice(0, 4) }, '--lines lines or --lines lines2', { lines: 'lines' }],
  [
    { ...CLEAN, pays: put(put(PAYS, 1, 3, '1.000'), 4, 1, '25e-1') },
    'pays, cell D2: "1.000" is 1 if',
    { decimal: 'comma' },
  ],
])('an ambiguity is named, and an option settles it: %#', async (files, message, options) => {
  expect(await refusal(files)).toContain(message);
  expect((await imported(files, options)).mathHash).toBe(mathHash);
});

test('a middle line alone does not say how rows are counted', async () => {
  const files = { ...CLEAN, lines: LINES.slice(0, 2) };
  expect(await refusal(files)).toContain('only row 1, so the top row may be 0 or 1');
  const { math } = loadGame('game', (await imported(files, { 'first-row': '0' })).files);
  expect([math.lines, math.board.rows]).toEqual([[[1, 1, 1, 1, 1]], 3]);
});

test('a first row of 1 to 5 among codes may be a header', async () => {
  const pays = PAYS.map((row, at) => [at || 'Code', ...row]);
  const base = [0, 1, 2, 3, 4, 2, 0].map((shift) =>
    [0, 1, 2, 3, 4].map((reel) => 1 + ((reel + 2 * shift) % 5)),
  );
  expect(await refusal({ pays, base })).toContain('may be a header or the first stop');
  const stops = async (header) =>
    loadGame('game', (await imported({ pays, base }, { header })).files).math.reels.base[0].length;
  expect([await stops('yes'), await stops('no')]).toEqual([6, 7]);
});

test.each([
  [{ base: put(BASE, 3, 1, 'Q') }, 'base, cell B4: "Q" is not in the paytable'],
  [{ base: put(BASE, 1, 0, 'Q') }, 'base, cell A2: "Q" is not in the paytable'],
  [{ base: put(BASE, 9, 2, 'Q') }, 'base, cell C10: "Q" is not in the paytable'],
  [{ base: put(BASE, 3, 1, '') }, 'base, cell B4: is empty, but reel 2 goes on'],
  [{ base: put(BASE, 3, 1, -1) }, 'base, cell B4: is "-1", but reel 2 goes on'],
  [
    { base: BASE.map((row, at) => [at ? at + Number(at > 4) : 'Stop', ...row]) },
    'cell A6: the stop\'s number is "6" where 5 is due',
  ],
  [{ base: BASE.map((row, at) => [...row, at || 'Weight']) }, 'the stops have weights'],
  [{ free: FREE.map((row) => row.slice(0, 4)) }, 'has 4 reels, but the base strips'],
  [{ pays: put(PAYS, 2, 2, 'tbd') }, 'pays, cell C3: "tbd" is not a pay'],
  [{ pays: put(PAYS, 2, 2, -80) }, 'pays, cell C3: "-80" is not a pay'],
  [{ pays: put(PAYS, 2, 1, 0.125) }, 'pays, cell B3: a pay has at most two decimals'],
  [{ pays: put(PAYS, 3, 0, 'a') }, 'pays, cell A4: "a" is in the paytable twice'],
  [{ pays: PAYS.slice(1) }, 'No paytable was found'],
  [{ lines: put(LINES, 4, 2, '') }, 'lines, cell C5: is empty'],
  [{ lines: LINES.map((row) => row.slice(0, 5)) }, 'looks like lines over 4 reels, but the strips have 5'],
  [
    {
      lines: [
        ['X', 'X', 'X'],
        ['o', 'o', 'o'],
      ],
    },
    'is named like lines',
  ],
  [{ lines: 'Line,Pattern\n1,11111\n2,22222\n3,33333' }, 'is named like lines'],
  [{ extra: 'Dear Kim' }, 'extra: holds no paytable'],
  [{ extra: '' }, 'extra: is empty'],
])('a fault is refused with its place: %#', async (change, message) => {
  expect(await refusal({ ...CLEAN, ...change })).toContain(message);
});

test('a formula counts by its saved value, and is never taken for an empty cell', async () => {
  const formula = '<c r="D6"><f>C6*5</f><v>50.000000000000007</v></c>';
  expect((await imported({ book: withCell(formula) })).mathHash).toBe(mathHash);
  expect(await refusal({ book: withCell('<c r="D6"><f>C6*5</f><v/></c>') })).toContain(
    'cell D6: "a formula with no saved value"',
  );
  expect(await refusal({ book: withCell('<c r="D6" t="e"><f>X1</f><v>#REF!</v></c>') })).toContain(
    'cell D6: "#REF!" is not a pay',
  );
});

test.each([
  ['an old .xls workbook, or is protected by a password', () => Buffer.from('d0cf11e0a1b11ae10000', 'hex')],
  ['is damaged or incomplete', () => withCell('<c r="D6" t="s"><v>999</v></c>')],
  [/damaged or incomplete|no complete \.xlsx/, () => BOOK.subarray(0, BOOK.length / 2)],
  ['no complete .xlsx workbook', () => zipSync({ 'content.xml': strToU8('<a/>') })],
  ['neither an .xlsx workbook nor Unicode text', () => Buffer.from('Símbolo,3', 'latin1')],
  ['limit of 10,000,000 bytes', () => Buffer.alloc(IMPORT_LIMITS.fileBytes + 1)],
  ['limit of 1,000,000 cells', () => withCell('<c r="XFD1048576"><v>1</v></c>')],
  ['limit of 1,000,000 cells', () => `${','.repeat(2000)}a${'\n'.repeat(2000)}a`],
])('a file that cannot be read says so: %s', async (message, bytes) => {
  expect(await refusal({ book: bytes() })).toMatch(message);
});

test('a workbook that inflates past the limit is refused, whatever size it states', async () => {
  const zip = Buffer.from(
    zipSync({ 'xl/workbook.xml': new Uint8Array(IMPORT_LIMITS.unpackedBytes + 1) }, { level: 1 }),
  );
  zip.writeUInt32LE(100, 22);
  expect(await refusal({ book: zip })).toContain('unpacks to more than the limit');
});

test('a wrong option says what it takes', async () => {
  expect(await refusal(CLEAN, { rows: '0' })).toBe('The option "rows" takes 1-10.');
  expect(await refusal(CLEAN, { wild: 'Z' })).toContain('The wild "Z" is not among the symbols');
  expect(await refusal(CLEAN, { base: 'nowhere' })).toContain('"nowhere" names none of the tables');
});

test("a workbook or Unicode text in a game's reels/ is pointed to the command", () => {
  for (const content of [BOOK, Buffer.from(`\ufeff${csv(BASE, '\t')}`, 'utf16le')])
    expect(() => loadGame('game', { ...FOLDER, 'reels/base.csv': content })).toThrow('"reelwright import"');
  const [{ message }] = fileNameWarnings(['math.yaml', 'reels/base.xlsx']);
  expect(message).toContain('"reelwright import"');
});
