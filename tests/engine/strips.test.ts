import { existsSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadGame, type Strips } from '../../src/engine/index.ts';
import { edited, filesOf, ROOT, refusal, toCsv, transpose, words } from '../support/games.ts';

const IDS = words('H1 H2 H3 H4 L1 L2 L3 L4 L5 S M W Star');

function read(csv: string | Uint8Array, reels = 3): Strips {
  const symbols = Object.fromEntries(IDS.map((id) => [id, {}]));
  const files = filesOf({ board: { reels, rows: 3 }, cap: 1, pay: 'anywhere', symbols }, [['']]);
  return loadGame('strips', { ...files, 'reels/base.csv': csv }).math.reels.base;
}

const STRIPS = [words('H1 L1 S L2'), words('H2 Star L3 L4'), words('H3 M W L5')];
const CSV = toCsv(STRIPS);
const eachRow = (change: (row: string, index: number) => string) =>
  CSV.trim().split('\n').map(change).join('\n');

describe('strips as people save them equal clean ones', () => {
  test.each([
    ['semicolons', toCsv(STRIPS, ';')],
    ['tabs', toCsv(STRIPS, '\t')],
    ['a byte-order mark', `\ufeff${CSV}`],
    ['Windows line ends', CSV.replaceAll('\n', '\r\n')],
    ['old Mac line ends', CSV.replaceAll('\n', '\r')],
    ['mixed line ends', eachRow((row, index) => (index < 2 ? `${row}\r` : row))],
    ['lower case', CSV.toLowerCase()],
    ['upper case', CSV.toUpperCase()],
    ['spaces', eachRow((row) => ` ${row.replaceAll(',', ' , ')}\u00a0`)],
    ['quotes', CSV.replace(/\w+/g, '"$&"')],
    ['quotes after spaces', CSV.replace(/\w+/g, '"$&"').replaceAll(',', ', ')],
    ['a header of letters', `Reel A,Reel B,Reel C\n${CSV}`],
    ['empty rows', `\n,,\n${edited(CSV, '\n', '\n  \n,,\n')}\n\n,,`],
    ['empty columns', eachRow((row) => `,${row.replace(',', ',,')},`)],
    ['a title', `Star Spinner base game\n\n${CSV}`],
    ['a title with a comma, over semicolons', `Base game, draft 2\n${toCsv(STRIPS, ';')}`],
    ["Excel's separator line", `sep=;\n${toCsv(STRIPS, ';')}`],
    ['a header', `Reel 1,Reel 2,Reel 3\n${CSV}`],
    ['a header from zero, under a title', `Base,,\nR0,R1,R2\n${CSV}`],
    ['a column of stop numbers', `Stop,1,2,3\n${eachRow((row, index) => `${index},${row}`)}`],
  ])('%s', (_, text) => {
    expect(read(Buffer.from(text))).toEqual(STRIPS);
  });

  test('any mix of those, with reels of unequal length', () => {
    const strips = fc.array(fc.array(fc.constantFrom(...IDS), { minLength: 1, maxLength: 25 }), {
      minLength: 1,
      maxLength: 6,
    });
    const habits = fc.record({
      separator: fc.constantFrom(',', ';', '\t', ', '),
      lineEnd: fc.constantFrom('\n', '\r\n', '\r', '\n\n'),
      mark: fc.constantFrom('', '\ufeff'),
      title: fc.boolean(),
      header: fc.boolean(),
      ragged: fc.boolean(),
    });
    const property = fc.property(
      strips,
      habits,
      (reels, { separator, lineEnd, mark, title, header, ragged }) => {
        const rows = [
          ...(title && reels.length > 1 ? [['Base game']] : []),
          ...(header ? [reels.map((_, reel) => `Reel ${reel + 1}`)] : []),
          ...transpose(reels).map((row) => (ragged ? row.slice(0, row.findLastIndex(Boolean) + 1) : row)),
        ];
        const text = mark + rows.map((row) => row.join(separator).toLowerCase()).join(lineEnd);
        expect(read(Buffer.from(text), reels.length)).toEqual(reels);
      },
    );
    fc.assert(property, { numRuns: 200, seed: 7 });
  });
});

describe('a mistake in the first row is never dropped as a header', () => {
  test.each([
    ['H9,H2,H3', 'row 1, reel 1: unknown symbol "H9"'],
    ['HI,HZ,HE', 'row 1, reel 1: unknown symbol "HI"'],
    ['G1,K2,J3', 'row 1, reel 1: unknown symbol "G1"'],
    ['H1 H2 H3', 'row 1, reel 1: unknown symbol "H1 H2 H3"'],
    ['H1;H2;H3', 'row 1, reel 1: unknown symbol "H1;H2;H3"'],
    ['H1.H2,HE', 'row 1, reel 1: unknown symbol "H1.H2"'],
    ['Sar,HZ', 'row 1, reel 1: unknown symbol "Sar"'],
    ['Stars;H9;H1', 'row 1, reel 1: unknown symbol "Stars;H9;H1"'],
    ['H1,H2', 'row 1, reel 3: is empty'],
  ])('%s', (row, message) => {
    expect(refusal(() => read(`${row}\n${CSV}`))).toContain(`reels/base.csv ${message}`);
  });
});

describe('an error names the row as a spreadsheet numbers it, the reel and the cause', () => {
  test.each([
    [
      `Title\n\n${edited(CSV, 'L3', 'L9')}`,
      ` row 5, reel 2: unknown symbol "L9". This game has ${IDS.join(', ')}.`,
    ],
    [edited(CSV, 'L3', 'L3\0'), ' row 3, reel 2: unknown symbol "L3\\u0000"'],
    [edited(CSV, 'Star', ''), ' row 2, reel 2: is empty, but the reel goes on below it'],
    [edited(CSV, 'Star', '"Star'), ' row 2: has a stray quotation mark'],
    [`${CSV}Reel 1,Reel 2,Reel 3`, ' row 5, reel 1: unknown symbol "Reel 1"'],
    [edited(CSV, 'W', 'W,S'), ' row 3: has 4 columns, but math.yaml gives the board 3 reels'],
    [toCsv(STRIPS.slice(1)), ': has 2 columns, but math.yaml gives the board 3 reels'],
    [toCsv(STRIPS, ' '), ': has 1 column, but math.yaml gives the board 3 reels'],
    ['', ': has no stops'],
    ['Reel 1,Reel 2,Reel 3\n', ': has no stops'],
  ])('%j', (text, message) => {
    expect(refusal(() => read(text))).toContain(`reels/base.csv${message}`);
  });
});

describe("the strips of Stake Engine's sample games", () => {
  const folder = `${ROOT}../shared/samples/stake/reels`;

  test.for([
    ['lines_BR0.csv', 5, 219],
    ['lines_FR0.csv', 5, 203],
    ['scatter_BR0.csv', 6, 251],
    ['scatter_FR0.csv', 6, 251],
  ] as const)('%s loads stop for stop', ([file, reels, stops], { skip }) => {
    skip(!existsSync(folder), 'the samples are not part of this repository');
    const bytes = readFileSync(`${folder}/${file}`);
    const strips = read(bytes, reels);
    expect(strips.map((strip) => strip.length)).toEqual(Array(reels).fill(stops));
    expect(toCsv(strips).trim()).toBe(bytes.toString().trim());
  });
});
