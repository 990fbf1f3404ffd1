import { GameError } from '../../engine/game-error.ts';
import type { PublicConfig } from '../../engine/public-config.ts';
import { BOOK_UNIT } from '../book-unit.ts';
import { fromConfigFe } from '../config-fe.ts';
import { revealsOf } from '../survey/boards-seen.ts';
import type { BooksOfMode } from '../survey/survey.ts';

const PROPERTIES = ['wild', 'scatter', 'multiplier', 'prize'];

interface ModeSummary {
  name: string;
  cost: number;
  /** Hundredths of the base bet. */
  most: number;
}

/** With no `config_fe`, what some books show: the board and the symbols. Pays and paylines stay unknown. */
export function inferredConfig(
  id: string,
  modes: readonly ModeSummary[],
  surveyed: readonly BooksOfMode[],
): PublicConfig {
  const symbols = new Map<string, Set<string>>();
  let numRows: number[] = [];
  for (const board of revealsOf(surveyed.flatMap(({ books }) => books))) {
    numRows = board.map(({ length }, col) => Math.max(length - 2, numRows[col] ?? 0));
    for (const cell of board.flat()) {
      const properties = symbols.get(cell.name) ?? new Set();
      for (const name of PROPERTIES) if (cell[name]) properties.add(name);
      symbols.set(cell.name, properties);
    }
  }
  if (symbols.size === 0)
    throw new GameError(
      'The books have no "reveal" event, and the folder has no config to say what they show.',
    );
  return fromConfigFe({
    gameID: id,
    numReels: numRows.length,
    numRows,
    betModes: Object.fromEntries(
      modes.map(({ name, cost, most }) => [name, { cost, max_win: most / BOOK_UNIT }]),
    ),
    symbols: [...symbols].map(([name, properties]) => ({ [name]: { special_properties: [...properties] } })),
  });
}
