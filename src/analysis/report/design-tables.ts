import { asWritten } from '../../engine/config/board-schema.ts';
import { mechanicsOf } from '../../engine/config/mechanic.ts';
import type { GameMath, Strips } from '../../engine/game.ts';
import { paytable } from '../../engine/paytable.ts';
import { reelSetEntries } from '../../engine/strips.ts';
import { stateCount } from '../exact/methods.ts';
import { type Entry, exactly, type Table } from './table.ts';

const reelNames = (strips: Strips): string[] => strips.map((_, reel) => `Reel ${reel + 1}`);

export function countsTable(math: GameMath, set: string, strips: Strips): Table {
  const row = (name: string, count: (strip: string[]) => number): Table['rows'][number] => [
    name,
    ...strips.map((strip) => exactly(count(strip), 'count')),
  ];
  return {
    id: `counts-${set}`,
    title: `Symbols on the ${set} strips`,
    columns: ['Symbol', ...reelNames(strips)],
    rows: [
      ...paytable(math).map(({ id }) => row(id, (strip) => strip.filter((each) => each === id).length)),
      row('All stops', (strip) => strip.length),
    ],
  };
}

/** A spreadsheet keeps fifteen digits of a number. */
const MOST_AS_NUMBER = 1e15;

function cycleTable({ reels }: GameMath): Table {
  const cycleOf = (strips: Strips): Entry =>
    stateCount(strips) < MOST_AS_NUMBER
      ? exactly(stateCount(strips), 'count')
      : strips.reduce((product, { length }) => product * BigInt(length), 1n).toLocaleString('en');
  return {
    id: 'cycle',
    title: 'Cycle',
    note: "The number of combinations of stops, all equally likely. A mode has a table of hits in the cycle where a spin's stops alone decide its wins, and they can be counted exactly.",
    columns: ['Strips', 'Stops by reel', 'Cycle'],
    rows: reelSetEntries(reels).map(([set, strips]) => [
      set,
      strips.map(({ length }) => length).join(' × '),
      cycleOf(strips),
    ]),
  };
}

export function stripRows(strips: Strips): string[][] {
  const length = Math.max(0, ...strips.map((strip) => strip.length));
  return Array.from({ length }, (_, stop) => strips.map((strip) => strip[stop] ?? ''));
}

function settingRows(value: unknown, path: string[]): string[][] {
  if (typeof value !== 'object' || value === null) return [[path.join('.'), String(value)]];
  if (path.join() === 'board,rows' && Array.isArray(value)) return [[path.join('.'), value.join(', ')]];
  const entries = Object.entries(value);
  const isTable = entries.every(([, inner]) => typeof inner === 'number');
  if (isTable) return [[path.join('.'), entries.map((entry) => entry.join(': ')).join(', ')]];
  return entries.flatMap(([key, inner]) => settingRows(inner, [...path, key]));
}

/** The math itself, so that a PAR sheet is whole without the game's folder. */
export function designTables(math: GameMath): Table[] {
  const { reels, symbols: _inCombinations, format: _ofTheFile, ...rest } = math;
  const inOwnTable = Object.keys(mechanicsOf(math).find(({ name }) => name === math.pay)?.schema?.game ?? {});
  const settings = Object.fromEntries(
    Object.entries({ ...rest, board: asWritten(math.board) }).filter(
      ([key, value]) => !(inOwnTable.includes(key) && Array.isArray(value)),
    ),
  );
  const sets = reelSetEntries(reels);
  const wilds = paytable(math).flatMap(({ id, wild }) => (wild ? [['wild', id]] : []));
  return [
    {
      id: 'settings',
      section: 'Rules',
      title: 'Rules and weights',
      columns: ['Setting', 'Value'],
      rows: [...settingRows(settings, []), ...wilds],
    },
    ...[cycleTable(math), ...sets.map(([set, strips]) => countsTable(math, set, strips))].map((table) => ({
      ...table,
      section: 'Symbol counts',
    })),
    ...sets.map(([set, strips]) => ({
      id: `strips-${set}`,
      section: `Strips, ${set}`,
      title: `The ${set} strips`,
      columns: ['Stop', ...reelNames(strips)],
      rows: stripRows(strips).map((row, stop) => [String(stop), ...row]),
    })),
  ];
}
