import { LIMITS } from '../engine/config/limits.ts';
import { GameError } from '../engine/game-error.ts';
import { checkRows, type ReelTable } from './find/reel-tables.ts';
import { wholeOf } from './numbers.ts';
import { Question, type Reading } from './options.ts';
import { cellError, filled, placeText, quoted, transposed } from './sheet.ts';

export const USUAL_ROWS = 3;

export function rowOf(text: string): number | undefined {
  const row = wholeOf(text);
  return row !== undefined && row >= -2 && row <= LIMITS.rows ? row : undefined;
}

function writtenLines(table: ReelTable): number[][] {
  checkRows(table, 'line');
  return transposed(table.reels)
    .filter((line) => filled(line).length > 0)
    .map((line) =>
      line.map((cell) => {
        const row = rowOf(cell.text);
        if (row !== undefined) return row;
        throw cellError(
          table.sheet,
          cell,
          `${cell.text ? `${quoted(cell.text)} is no row of the board` : 'is empty'}. A line needs its row on each reel, as a number`,
        );
      }),
    );
}

/** The lines with 0 for the top row, and the rows of the board. */
export function linesOf(table: ReelTable, { options, assume }: Reading): { lines: number[][]; rows: number } {
  const written = writtenLines(table);
  const used = [...new Set(written.flat())];
  const [least, most] = [Math.min(...used), Math.max(...used)];
  const startsAtOne = least === 1 && (options.rows ? most === options.rows : most >= USUAL_ROWS);
  const isCentred = least < 0 && least === -most;
  const top = options['first-row'] ?? (least === 0 || startsAtOne || isCentred ? least : undefined);
  const span = least === most ? `only row ${least}` : `rows ${least} to ${most}`;
  if (top === undefined)
    throw new Question(
      `${placeText(table)}: the lines use ${span}, so the top row may be 0 or 1.`,
      'first-row',
      ['0', '1'],
    );
  assume(`The lines count rows from ${top} at the top, since they use ${span}.`, 'first-row');

  const needed = most - top + 1;
  const rows = options.rows ?? (used.length === 1 ? Math.max(needed, USUAL_ROWS) : needed);
  if (least < top || needed > rows)
    throw new GameError(
      `${placeText(table)}: the lines use ${span}, but the board's rows run from ${top} to ${top + rows - 1}.`,
    );
  assume(
    `The board has ${rows} rows, ${rows === needed ? 'as many as the lines reach' : 'as is usual'}.`,
    'rows',
  );
  return { lines: written.map((line) => line.map((row) => row - top)), rows };
}
