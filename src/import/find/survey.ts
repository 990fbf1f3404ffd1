import { LIMITS } from '../../engine/config/limits.ts';
import { isCalled, isNamed } from '../choose.ts';
import { refuseMany } from '../limits.ts';
import { rowOf } from '../lines.ts';
import { type Lookup, lookupsOf } from '../lookups.ts';
import { wholeOf } from '../numbers.ts';
import type { Options } from '../options.ts';
import {
  type Cell,
  filled,
  type Grid,
  type Place,
  placeOf,
  type Sheet,
  shareOf,
  transposed,
} from '../sheet.ts';
import { isPadding } from '../strips.ts';
import { isPaying, type SheetSymbol } from '../symbols.ts';
import { namesLines, namesStrips } from '../words.ts';
import { blocksOf } from './blocks.ts';

import { type ReelTable, reelTablesOf, withLinesSpread } from './reel-tables.ts';

/** All that the sheets hold beside the tables that are known already. */
export interface Survey {
  strips: ReelTable[];
  /** How the strips give their symbols. */
  lookup: Lookup;
  /** Each in the ways that it can be read. */
  lines: ReelTable[][];
  others: Place[];
}

/** A table of symbols with no more stops than this, beside longer ones, pictures a board. */
const BOARD_ROWS = 5;

const cellsOf = ({ reels }: ReelTable): Cell[] => filled(reels.flat());
const stopsOf = ({ reels }: ReelTable): number => reels[0]?.length ?? 0;

function isStraight(line: readonly Cell[] = []): boolean {
  return line.every(({ text }) => text && text === line[0]?.text);
}

export function hasStraightLine({ reels }: ReelTable): boolean {
  return transposed(reels).some(isStraight);
}

function holdsRows(table: ReelTable): boolean {
  return (
    table.reels.length <= LIMITS.reels &&
    shareOf(cellsOf(table), ({ text }) => rowOf(text) !== undefined) > 0.8
  );
}

function holdsSymbols(table: ReelTable, lookup: Lookup): boolean {
  const stops = cellsOf(table).filter(({ text }) => !isPadding(text, lookup));
  return stopsOf(table) > 1 && shareOf(stops, ({ text }) => lookup(text)) > 0.5;
}

/** Codes and rows are both small numbers. Strips use nearly all the symbols, and lines start with a straight one. */
function holdsCodes(table: ReelTable, lookup: Lookup, paying: readonly SheetSymbol[]): boolean {
  if (!holdsSymbols(table, lookup)) return false;
  const used = new Set(cellsOf(table).map(({ text }) => lookup(text)));
  if (shareOf(paying, (symbol) => used.has(symbol)) <= 0.6) return false;
  if (!holdsRows(table) || !hasStraightLine(table) || isNamed(table, namesStrips, namesLines)) return true;
  return !isNamed(table, namesLines, namesStrips) && !isStraight(transposed(table.reels)[0]);
}

/** Without a header, reels are the columns, unless there are too many of them or only the rows fit the paytable. */
function stripsWayRound(
  ways: readonly ReelTable[],
  topCount: number,
  options: Options,
): ReelTable | undefined {
  const given = ways.find(({ inRows }) => options['reels-in'] === (inRows ? 'rows' : 'columns'));
  const possible = ways.filter(({ reels }) => reels.length <= LIMITS.reels);
  return given ?? possible.find(({ reels }) => reels.length === topCount) ?? possible[0] ?? ways[0];
}

/** Rows of words each make a block of their own, so those that touch are joined. A title alone is no table. */
function otherTables(blocks: readonly { sheet: Sheet; cells: Grid }[]): Place[] {
  const joined: { sheet: Sheet; rows: Grid }[] = [];
  for (const { sheet, cells } of blocks) {
    const last = joined.at(-1);
    const isNext = last?.sheet === sheet && last.rows.at(-1)?.[0]?.row === (cells[0]?.[0]?.row ?? 0) - 1;
    if (isNext) for (const row of cells) last.rows.push(row);
    else joined.push({ sheet, rows: [...cells] });
  }
  return joined.flatMap(({ sheet, rows }) => {
    const cells = filled(rows.flat());
    if (rows.length < 2 || cells.length < 4) return [];
    const place = placeOf(sheet, cells);
    return { ...place, title: `${place.title} ${cells[0]?.text}` };
  });
}

export function surveyOf(
  sheets: readonly Sheet[],
  known: readonly { cells: Cell[] }[],
  symbols: readonly SheetSymbol[],
  options: Options,
): Survey {
  const { byName, byCode } = lookupsOf(symbols, options);
  const isSymbol = (text: string): boolean => byName(text) !== undefined;
  const taken = new Set(known.flatMap(({ cells }) => cells));
  const topCount = Math.max(...symbols.flatMap(({ pays }) => [...pays.keys()]));

  const blocks = sheets.flatMap((sheet) => {
    const rest = sheet.cells.map((row) =>
      row.map((cell) => (taken.has(cell) ? { ...cell, text: '' } : cell)),
    );
    return blocksOf(rest, isSymbol).map((cells) => ({ sheet, cells }));
  });
  const tables = blocks.flatMap((block) =>
    reelTablesOf(block.sheet, withLinesSpread(block.cells), isSymbol, options).map((ways) => {
      const isCalledLines = ways.some((table) => holdsRows(table) && isCalled(table, options.lines));
      return { block, ways, asStrips: isCalledLines ? undefined : stripsWayRound(ways, topCount, options) };
    }),
  );

  const candidates = tables.flatMap(({ asStrips }) => asStrips ?? []);
  const named = candidates.filter(
    (table) =>
      holdsSymbols(table, byName) &&
      cellsOf(table).some(({ text }) => wholeOf(text) === undefined && isSymbol(text)),
  );
  const isCalledStrips = (table: ReelTable): boolean =>
    [options.base, options.free].some((wanted) => isCalled(table, wanted)) && holdsSymbols(table, byCode);
  const coded = candidates.filter(
    (table) => isCalledStrips(table) || holdsCodes(table, byCode, symbols.filter(isPaying)),
  );
  const isLong = (table: ReelTable): boolean => stopsOf(table) > BOARD_ROWS;
  const isNamedSet = named.some(isLong) || (named.length > 0 && !coded.some(isLong));
  const sets = isNamedSet ? named : coded;
  const strips = sets.some(isLong) ? sets.filter(isLong) : sets;

  refuseMany(strips, 'sets of strips');

  const rest = tables.filter(({ asStrips }) => !asStrips || !strips.includes(asStrips));
  const linesIn = (ways: readonly ReelTable[]): ReelTable[] =>
    ways.some(
      (table) =>
        holdsRows(table) &&
        (hasStraightLine(table) ||
          namesLines(table.corner) ||
          isNamed(table, namesLines) ||
          isCalled(table, options.lines)),
    )
      ? ways.filter(holdsRows)
      : [];
  const read = tables.filter(
    ({ asStrips, ways }) => (asStrips && strips.includes(asStrips)) || linesIn(ways).length > 0,
  );
  const readBlocks = new Set(read.map(({ block }) => block));
  return {
    strips,
    lookup: isNamedSet ? byName : byCode,
    lines: rest.map(({ ways }) => linesIn(ways)).filter((ways) => ways.length > 0),
    others: otherTables(blocks.filter((block) => !readBlocks.has(block))),
  };
}
