import { expect, test } from 'vitest';
import { loadGame } from '../../src/engine/index.ts';
import {
  BASE,
  beside,
  csv,
  FOLDER,
  FREE,
  imported,
  LINES,
  PAYS,
  turned,
  workbook,
} from '../support/workbooks.ts';

const { mathHash } = loadGame('by-hand', FOLDER);
const CLEAN = { a: PAYS, b: LINES, base: BASE, free: FREE };
const GAP = [['']];

const each = (change) =>
  Object.fromEntries(Object.entries(CLEAN).map(([name, rows]) => [name, change(rows)]));
const cells = (rows, change) => rows.map((row, at) => row.map((cell) => change(cell, at)));
const headed = (rows, head) => [head.split(','), ...rows.slice(1)];
const numbered = ([head, ...rows], from = 1) => [
  ['Pos', ...head],
  ...rows.map((row, at) => [at + from, ...row]),
];
const bare = (rows) => rows.slice(1).map((row) => row.slice(1));
const CODES = PAYS.map(([name]) => name);
const coded = (rows) => cells(rows, (cell, at) => (at === 0 ? cell : cell === '' ? -1 : CODES.indexOf(cell)));
const CODED_PAYS = PAYS.map((row, at) => [at || 'Code', ...row]);
const COUNTS = [
  ['Symbol', 1, 2, 3, 4, 5],
  ['WILD', 0, 1, 1, 1, 1],
  ['A', 2, 2, 2, 1, 2],
  ['K', 2, 2, 2, 2, 2],
  ['SCAT', 1, 1, 1, 1, 1],
];

test.each(
  Object.entries({
    'a sheet for each table': CLEAN,
    'empty sheets': { ...CLEAN, Sheet2: [], Sheet3: [['']] },
    'titles, away from A1': each((rows) => [
      [],
      ['Draft 7'],
      ['', 'Author:', 'Kim'],
      [],
      ...beside(GAP, GAP, rows),
    ]),
    'titles right above': each((rows) => [['Our new game'], ...rows]),
    'a note right below': each((rows) => [...rows, ['Checked by Kim on Monday']]),
    'an empty row after each': each((rows) => rows.flatMap((row) => [row, []])),
    'numbers as text, with spaces': each((rows) => cells(rows, (cell) => (cell === '' ? '' : ` ${cell} `))),
    'every table turned': each(turned),
    'reels as numbered rows': { ...CLEAN, base: turned(numbered(BASE)) },
    'no headers': { ...CLEAN, b: bare(LINES), base: BASE.slice(1), free: turned(FREE.slice(1)) },
    'reels headed by bare numbers': {
      ...CLEAN,
      b: headed(LINES, ',1,2,3,4,5'),
      base: headed(BASE, '1,2,3,4,5'),
    },
    'positions from 0, and totals': { ...CLEAN, base: [...numbered(BASE, 0), ['Total', 7, 8, 9, 7, 8]] },
    'reels out of order': { ...CLEAN, base: BASE.map((row) => row.toReversed()) },
    'reels with empty columns between': {
      ...CLEAN,
      base: BASE.map((row) => row.flatMap((cell) => [cell, ''])),
    },
    'strips in lower case': { ...CLEAN, base: cells(BASE, (cell) => String(cell).toLowerCase()) },
    'rows from 1': {
      ...CLEAN,
      b: LINES.map(([line, ...rows], at) => [line, ...rows.map((row) => (at ? row + 1 : row))]),
    },
    'a line in one cell': {
      ...CLEAN,
      b: [['Line', 'Rows'], ...LINES.slice(1).map(([line, ...rows]) => [line, rows.join('-')])],
    },
    'pays from 5 down': { ...CLEAN, a: PAYS.map(([name, ...pays]) => [name, ...pays.reverse()]) },
    'pays with an x, and dashes': {
      ...CLEAN,
      a: PAYS.map(([name, ...pays], at) => [name, at ? '-' : '2x', ...pays.map((pay) => `${pay}x`)]),
    },
    'units and totals round the pays': {
      ...CLEAN,
      a: [CODED_PAYS[0], ['', '', '[credits]'], ...CODED_PAYS.slice(1), ['Total', '', 84.5, 345, 1660]],
    },
    'titles that could be symbols': {
      a: PAYS,
      b: LINES,
      s: [['Bonus'], ...FREE.slice(1), [], ['Base'], ...BASE],
    },
    'a title that could be a last stop': { a: PAYS, b: LINES, s: [...BASE, ['Freispiele'], ...FREE] },
    'a header of two rows': { ...CLEAN, a: [['Symbol', 'Pays'], ...headed(PAYS, ',3,4,5')] },
    'a table of codes': {
      ...CLEAN,
      base: coded(BASE),
      free: coded(FREE),
      key: CODED_PAYS.map((row) => row.slice(0, 2)),
    },
    'pays by code': {
      ...CLEAN,
      a: CODED_PAYS.map((row) => row.toSpliced(1, 1)),
      key: CODED_PAYS.map(([code, name]) => [name, code]),
    },
    'a row for each pay': {
      ...CLEAN,
      a: [
        ['Symbol', 'Count', 'Pay'],
        ...PAYS.slice(1).flatMap(([name, ...pays]) => pays.map((pay, at) => [name, at + 3, pay])),
      ],
    },
    "the scatter's own table": {
      ...CLEAN,
      a: [...PAYS.slice(0, -1), [], ['Scatter pays'], PAYS[0], PAYS.at(-1)],
    },
    German: {
      x: headed(PAYS, 'SYMBOL,3er,4er,5er'),
      y: headed(LINES, 'Linie,Walze 1,Walze 2,Walze 3,Walze 4,Walze 5'),
      Freispiele: headed(FREE, 'WALZE 1,WALZE 2,WALZE 3,WALZE 4,WALZE 5'),
      Hauptspiel: BASE,
    },
    Spanish: {
      x: headed(PAYS, 'Símbolo,3 iguales,4 iguales,5 iguales'),
      y: headed(LINES, 'Línea,Rodillo 1,Rodillo 2,Rodillo 3,Rodillo 4,Rodillo 5'),
      'Giros gratis': FREE,
      z: BASE,
    },
    'misleading names': { Lines: PAYS, Reels: LINES, Paytable: BASE, free: FREE },
    'codes, and -1 as padding': {
      ...CLEAN,
      a: CODED_PAYS,
      base: numbered(coded(BASE), 0),
      free: coded(FREE),
    },
    'symbol counts beside the strips': {
      ...CLEAN,
      base: beside(BASE, GAP, COUNTS),
      free: [...FREE, [], ...headed(COUNTS, ',R1,R2,R3,R4,R5')],
    },
    'one sheet, downwards': {
      s: [...PAYS, [], ...LINES, [], ['Free games'], ...FREE, [], ['Base game'], ...BASE],
    },
    'one sheet, with no gaps': { s: [...PAYS, ['Base game'], ...BASE, ['Free games'], ...FREE, ...LINES] },
    'one sheet, with no headers': {
      s: [...PAYS, [], ...bare(LINES), [], ['Free'], ...FREE.slice(1), [], ['Base'], ...BASE.slice(1)],
    },
    'one sheet, across': {
      s: beside([['Base'], ...BASE], GAP, [['Free'], ...FREE], GAP, [...PAYS, [], ...LINES]),
    },
    'two sets that touch': {
      a: PAYS,
      b: LINES,
      s: beside([['Free'], ...numbered(FREE)], [['Base'], ...BASE]),
    },
    'two sets as rows': { a: PAYS, b: LINES, s: [['Base'], ...turned(BASE), [], ['Free'], ...turned(FREE)] },
  }),
)('a workbook with %s gives the game that was written by hand', async (_, sheets) => {
  expect((await imported({ 'book.xlsx': await workbook(sheets) })).mathHash).toBe(mathHash);
});

test.each(
  Object.entries({
    commas: csv,
    'a byte order mark': (rows) => `\ufeff${csv(rows)}`,
    'semicolons and decimal commas': (rows) => `Entwurf, Mai\n${csv(rows, ';').replaceAll('.', ',')}`,
    'Unicode text': (rows) => Buffer.from(`\ufeff${csv(rows, '\t')}`, 'utf16le'),
  }),
)('text files with %s give the same game', async (_, save) => {
  expect((await imported(each(save))).mathHash).toBe(mathHash);
});

test('the report and the comments say what came from where, and what was assumed', async () => {
  const sheets = {
    ...CLEAN,
    a: [[], ...beside(GAP, PAYS)],
    notes: [
      ['RTP', 96],
      ['Hits', 30],
    ],
  };
  const { taken, assumed, unread, files } = await imported(
    { 'book.xlsx': await workbook(sheets) },
    { cap: '500' },
  );
  expect(taken.map(({ what, file, sheet, range }) => [what, file, sheet, range])).toEqual([
    ['paytable', 'book.xlsx', 'a', 'B2:E7'],
    ['base strips', 'book.xlsx', 'base', 'A1:E10'],
    ['free strips', 'book.xlsx', 'free', 'A1:E8'],
    ['lines', 'book.xlsx', 'b', 'A1:F5'],
  ]);
  const options = assumed.map(({ option }) => option);
  expect(options).toEqual(expect.arrayContaining(['pay', 'rows', 'first-row', 'wild', 'scatter', 'credits']));
  expect(options).not.toContain('cap');
  expect(unread).toEqual([{ file: 'book.xlsx', sheet: 'notes', range: 'A1:B2' }]);
  for (const { text } of assumed) expect(files['math.yaml']).toContain(`#   ${text}`);
  expect(files['math.yaml']).toContain('book.xlsx, sheet "a", B2:E7');
});

test('options take the place of assumptions', async () => {
  const options = {
    pay: 'ways',
    rows: '4',
    credits: '25',
    cap: '500',
    wild: 'k',
    'free-spins': '7',
    'scatter-pays': 'credits',
  };
  const { math } = loadGame('game', (await imported(CLEAN, options)).files);
  expect(math).toMatchObject({
    pay: 'ways',
    board: { rows: 4 },
    credits: 25,
    cap: 500,
    features: { freeSpins: { spins: 7 } },
  });
  expect(math.symbols.K).toEqual({ wild: true });
  expect(math.symbols.WILD.wild).toBeUndefined();
  expect(math.symbols.SCAT.scatterPays).toEqual({ 3: 0.08, 4: 0.4, 5: 2 });
});

test('further strips are kept, with the lines that make a mode of them', async () => {
  const { files } = await imported({ ...CLEAN, 'Ante reels.csv': FREE });
  const math = files['math.yaml'].replace(/^# (modes:| {2}ante:)/gm, '$1');
  const { reels } = loadGame('game', { ...files, 'math.yaml': math }).math;
  expect(reels.ante).toEqual(reels.free);
});

test('names stay text, whatever they hold', async () => {
  const names = { A: '=Bär: <b>#1', K: 'null' };
  const sheets = each((rows) => cells(rows, (cell) => names[cell] ?? cell));
  const { math, theme } = loadGame(
    'game',
    (await imported({ 'a\ncap: 1 \u001b.xlsx': await workbook(sheets) })).files,
  );
  expect(Object.keys(math.symbols).sort()).toEqual(['10', 'Bar_b_1', 'SCAT', 'WILD', 'null']);
  expect([theme.symbols.Bar_b_1.name, math.cap]).toEqual([names.A, 10_000]);
});
