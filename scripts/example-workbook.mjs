// Writes examples/harbour-lights.xlsx, a designer's workbook for `reelwright import`.
import { fileURLToPath } from 'node:url';
import writeXlsxFile from 'write-excel-file/node';

// Id, name, type, pays for 3 to 5, and how often it stands on each base reel and on each free reel.
const SYMBOLS = [
  ['WILD', 'Wild', 'Wild', [50, 200, 1000], [1, 2, 2, 2, 2], [3, 5, 5, 5, 4]],
  ['H1', 'Diamond', '', [30, 125, 600], [2, 2, 2, 2, 2], [3, 3, 3, 3, 3]],
  ['H2', 'Ruby', '', [25, 80, 300], [3, 3, 3, 3, 3], [3, 3, 3, 3, 3]],
  ['H3', 'Emerald', '', [20, 60, 200], [3, 3, 3, 3, 3], [3, 3, 3, 3, 3]],
  ['H4', 'Sapphire', '', [15, 50, 150], [4, 3, 4, 3, 4], [3, 3, 3, 3, 3]],
  ['A', 'Ace', '', [12, 30, 125], [4, 5, 4, 5, 4], [4, 3, 4, 3, 4]],
  ['K', 'King', '', [8, 25, 100], [5, 4, 5, 4, 5], [3, 4, 3, 4, 3]],
  ['Q', 'Queen', '', [6, 20, 80], [5, 6, 5, 6, 5], [4, 4, 4, 4, 4]],
  ['J', 'Jack', '', [4, 15, 60], [6, 5, 6, 6, 6], [4, 4, 4, 4, 4]],
  ['SCAT', 'Lighthouse', 'Scatter', [3, 15, 100], [1, 1, 1, 1, 2], [1, 1, 1, 1, 1]],
];
const LINES =
  '22222 11111 33333 12321 32123 11211 33233 23332 21112 21212 23232 12121 32323 22122 22322 12221 32223 11233 33211 13131';
const REELS = [0, 1, 2, 3, 4];

/** Spreads each symbol evenly over the reel, from a start of its own. */
function strip(countsAt, reel) {
  return SYMBOLS.flatMap((symbol, rank) => {
    const count = symbol[countsAt][reel];
    const start = ((rank + 1) * (reel + countsAt) * 0.618) % 1;
    return Array.from({ length: count }, (_, copy) => [(copy + start) / count, symbol[0]]);
  })
    .sort(([a], [b]) => a - b)
    .map(([, id]) => id);
}

const bold = (value) => ({ value, fontWeight: 'bold' });
const header = (...values) => values.map((value) => ({ ...bold(value), backgroundColor: '#dde6f3' }));
const reelHeader = (corner) => header(corner, ...REELS.map((reel) => `Reel ${reel + 1}`));

function stripRows(countsAt) {
  const strips = REELS.map((reel) => strip(countsAt, reel));
  const length = Math.max(...strips.map((each) => each.length));
  const stops = Array.from({ length }, (_, stop) => [stop + 1, ...strips.map((each) => each[stop] ?? null)]);
  return [reelHeader('Stop'), ...stops];
}

const sheet = (name, title, rows) => ({
  sheet: name,
  data: [[bold(title)], [], ...rows],
  columns: Array.from({ length: 6 }, () => ({ width: 12 })),
});

await writeXlsxFile([
  sheet('Pays', 'Pays per line bet. The scatter pays times the total bet', [
    header('Symbol', 'Name', 'Type', '5 of a kind', '4 of a kind', '3 of a kind'),
    ...SYMBOLS.map(([id, name, type, pays]) => [id, name, type || null, ...pays.toReversed()]),
  ]),
  sheet('Lines', 'Twenty lines. Row 1 is the top', [
    reelHeader('Line'),
    ...LINES.split(' ').map((line, index) => [index + 1, ...[...line].map(Number)]),
  ]),
  sheet('Base reels', 'Base game', stripRows(4)),
  sheet('Free reels', 'Free spins: three scatters give ten', stripRows(5)),
]).toFile(fileURLToPath(new URL('../examples/harbour-lights.xlsx', import.meta.url)));
