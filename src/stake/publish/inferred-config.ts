import * as z from 'zod/mini';
import { GameError } from '../../engine/game-error.ts';
import type { PublicConfig } from '../../engine/public-config.ts';
import { BOOK_UNIT } from '../book-unit.ts';
import { type ConfigFe, fromConfigFe } from '../config-fe.ts';
import { typeOf } from '../sdk-events.ts';
import type { Book } from './books.ts';

const revealSchema = z.object({ board: z.array(z.array(z.looseObject({ name: z.string() }))) });
const PROPERTIES = ['wild', 'scatter', 'multiplier'];

interface ModeSummary {
  name: string;
  cost: number;
  /** Hundredths of the base bet. */
  most: number;
}

/** With no `config_fe`, what some books show: the board and the symbols. Pays and paylines stay unknown. */
export async function inferredConfig(
  id: string,
  modes: readonly ModeSummary[],
  books: AsyncIterable<Book>,
): Promise<PublicConfig> {
  const symbols = new Map<string, Set<string>>();
  let numRows: number[] = [];
  let tumbles = false;
  for await (const { events } of books) {
    tumbles ||= events.some((event) => typeOf(event) === 'tumbleBoard');
    for (const { board } of events.flatMap((event) => revealSchema.safeParse(event).data ?? [])) {
      numRows = board.map(({ length }) => length - 2);
      for (const cell of board.flat())
        symbols.set(
          cell.name,
          new Set([...(symbols.get(cell.name) ?? []), ...PROPERTIES.filter((name) => cell[name])]),
        );
    }
  }
  if (symbols.size === 0)
    throw new GameError(
      'The books have no "reveal" event, and the folder has no config to say what they show.',
    );
  const fe: ConfigFe = {
    gameID: id,
    numReels: numRows.length,
    numRows,
    betModes: Object.fromEntries(
      modes.map(({ name, cost, most }) => [name, { cost, buyBonus: cost > 2, max_win: most / BOOK_UNIT }]),
    ),
    symbols: [...symbols].map(([name, properties]) => ({ [name]: { special_properties: [...properties] } })),
  };
  return { ...fromConfigFe(fe), pay: tumbles ? 'anywhere' : 'lines', features: { tumble: tumbles } };
}
