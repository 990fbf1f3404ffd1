import writeXlsxFile from 'write-excel-file/node';
import { importGame } from '../../src/import/import-game.ts';
import { readSheets } from '../../src/import/read/read-sheets.ts';

/** The bytes of a workbook with these rows on these sheets. */
export function workbook(sheets) {
  const cells = (rows) => rows.map((row) => row.map((cell) => (cell === '' ? null : cell)));
  return writeXlsxFile(
    Object.entries(sheets).map(([sheet, rows]) => ({ sheet, data: cells(rows) })),
  ).toBuffer();
}

export const csv = (rows, separator = ',') => rows.map((row) => row.join(separator)).join('\r\n');

/** Imports files that are given by name, as bytes, as text, or as the rows of a CSV file. */
export async function imported(files, options = {}) {
  const sources = Object.entries(files).map(([name, content]) => {
    const bytes = Buffer.from(Array.isArray(content) ? csv(content) : content);
    return { name, size: bytes.length, bytes: async () => bytes };
  });
  return importGame('my-game', await readSheets(sources), options);
}

const widthOf = (rows) => Math.max(...rows.map((row) => row.length));
const padded = (row = [], length) => Array.from({ length }, (_, at) => row[at] ?? '');

export const turned = (rows) => padded([], widthOf(rows)).map((_, at) => rows.map((row) => row[at] ?? ''));

export function beside(...tables) {
  const length = Math.max(...tables.map((table) => table.length));
  return Array.from({ length }, (_, at) => tables.flatMap((table) => padded(table[at], widthOf(table))));
}

const table = (text) =>
  text.split('|').map((row) => row.split(',').map((cell) => (/^[\d.]+$/.test(cell) ? Number(cell) : cell)));

export const PAYS = table('Symbol,3,4,5|WILD,50,200,1000|A,20,80,400|K,10,40,150|10,2.5,15,60|SCAT,2,10,50');
export const LINES = table('Line,R1,R2,R3,R4,R5|1,1,1,1,1,1|2,0,0,0,0,0|3,2,2,2,2,2|4,0,1,2,1,0');
export const BASE = table(
  'Reel 1,Reel 2,Reel 3,Reel 4,Reel 5|A,K,10,A,K|K,WILD,A,10,10|10,A,K,SCAT,A|SCAT,10,WILD,K,WILD|K,SCAT,10,WILD,K|10,K,SCAT,10,SCAT|A,10,K,K,10|,A,10,,A|,,A,,',
);
export const FREE = [BASE[0], ...BASE.slice(1, 8).reverse()];

/** The same game, written by hand. */
export const FOLDER = {
  'math.yaml': `format: 1
board: { reels: 5, rows: 3 }
cap: 10000
pay: lines
lines: [[1, 1, 1, 1, 1], [0, 0, 0, 0, 0], [2, 2, 2, 2, 2], [0, 1, 2, 1, 0]]
symbols:
  WILD: { wild: true, pays: { 3: 50, 4: 200, 5: 1000 } }
  A: { pays: { 3: 20, 4: 80, 5: 400 } }
  K: { pays: { 3: 10, 4: 40, 5: 150 } }
  "10": { pays: { 3: 2.5, 4: 15, 5: 60 } }
  SCAT: { scatter: true, scatterPays: { 3: 2, 4: 10, 5: 50 } }
features:
  freeSpins: { symbol: SCAT, count: 3, spins: 10 }
`,
  'reels/base.csv': csv(BASE),
  'reels/free.csv': csv(FREE),
};
