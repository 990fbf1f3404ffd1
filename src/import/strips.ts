import { LIMITS } from '../engine/config/limits.ts';
import { GameError } from '../engine/game-error.ts';
import { calledFor, isNamed, whichOf } from './choose.ts';
import { checkRows, type ReelTable } from './find/reel-tables.ts';
import type { Lookup } from './lookups.ts';
import { isDash, wholeOf } from './numbers.ts';
import { Question, type Reading } from './options.ts';
import { cellError, cellText, filled, namesOf, placeText, quoted } from './sheet.ts';
import { labelOf, type SheetSymbol } from './symbols.ts';
import { folded, namesBase, namesFree } from './words.ts';

/** Fills the cells below a shorter reel. A formula that copies an empty cell gives 0. */
export function isPadding(text: string, lookup: Lookup): boolean {
  return !text || (!lookup(text) && (isDash(text) || [-1, 0].includes(wholeOf(text) ?? 1)));
}

export function stripsOf(table: ReelTable, lookup: Lookup, symbols: readonly SheetSymbol[]): SheetSymbol[][] {
  const { sheet, reels, weights = [] } = table;
  checkRows(table, 'stop');
  const uneven = filled(weights).find(({ text }, _, [first]) => text !== first?.text);
  if (uneven)
    throw cellError(
      sheet,
      uneven,
      'the stops have weights, but here all are equally likely. Write each stop as often as its weight',
    );
  if (reels.length > LIMITS.reels)
    throw new GameError(`${placeText(table)}: has ${reels.length} reels, over the limit of ${LIMITS.reels}.`);
  return reels.map((cells, reel) => {
    const length = cells.findLastIndex(({ text }) => !isPadding(text, lookup)) + 1;
    if (length === 0 || length > LIMITS.stops)
      throw new GameError(
        `${placeText(table)}: reel ${reel + 1} has ${length} stops, but needs 1 to ${LIMITS.stops}.`,
      );
    return cells.slice(0, length).map((cell) => {
      const symbol = lookup(cell.text);
      if (symbol) return symbol;
      if (!cell.text || isDash(cell.text) || wholeOf(cell.text) === -1) {
        const content = cell.text ? `is ${quoted(cell.text)}` : 'is empty';
        throw cellError(
          sheet,
          cell,
          `${content}, but reel ${reel + 1} goes on after it. Fill the cell or close the gap`,
        );
      }
      const cause = `${quoted(cell.text)} is not in the paytable, which has ${symbols.map(labelOf).join(', ')}`;
      if (!/^[\p{L}\d ]{1,24}$/u.test(cell.text)) throw cellError(sheet, cell, `${cause}. Mend the cell`);
      throw new Question(
        `${cellText(sheet, cell)}: ${cause}. It is a slip, or a symbol that pays nothing.`,
        'blank',
        [cell.text],
      );
    });
  });
}

function fileNameOf(table: ReelTable, taken: ReadonlyMap<string, ReelTable>): string {
  const words = namesOf(table).map((name) =>
    (folded(name).match(/[a-z\d]+/g) ?? [])
      .filter((word) => !/^(reels?|strips?|sheet\d*)$/.test(word))
      .join('-'),
  );
  const name = words.find(Boolean)?.slice(0, 24) ?? 'set';
  let free = name;
  for (let copy = 2; free === 'free' || taken.has(free); copy++) free = `${name}-${copy}`;
  return free;
}

/** The sets by their names in reels/. Nothing in the strips says which is which, so their names must. */
export function nameSets(
  found: readonly ReelTable[],
  hasScatter: boolean,
  { options, assume }: Reading,
): Map<string, ReelTable> {
  const only = (tables: readonly ReelTable[]): ReelTable | undefined =>
    tables.length === 1 ? tables[0] : undefined;
  const named = (
    tables: readonly ReelTable[],
    fits: typeof namesBase,
    rival: typeof namesBase,
  ): ReelTable[] =>
    tables.filter((table) => fits(table.heading) || (!rival(table.heading) && isNamed(table, fits, rival)));

  const givenFree =
    options.free && options.free !== 'none' ? calledFor(found, 'free', options.free) : undefined;
  const open = found.filter((table) => table !== givenFree);
  const likeFree = named(open, namesFree, namesBase);
  const base = options.base
    ? calledFor(found, 'base', options.base)
    : (only(found) ??
      only(open) ??
      only(named(open, namesBase, namesFree)) ??
      only(open.filter((table) => !likeFree.includes(table))));
  if (!base)
    throw whichOf(
      open,
      `There are ${open.length} sets of strips, and no name says which is the base game's`,
      'base',
    );

  const rest = open.filter((table) => table !== base);
  const free = options.free ? givenFree : only(likeFree.filter((table) => table !== base));
  const unexplained = rest.filter((table) => !isNamed(table, (name) => /\b(ante|buy|super)/i.test(name)));
  if (!free && !options.free && hasScatter && unexplained.length > 0)
    throw whichOf(rest, 'No name says which strips the free spins play, if any', 'free', ['none']);
  if (free) assume('Base and free strips are told apart by their names.', options.free ? 'free' : 'base');

  const sets = new Map([['base', base]]);
  if (free) sets.set('free', free);
  for (const table of rest) if (table !== free) sets.set(fileNameOf(table, sets), table);
  for (const table of sets.values()) {
    if (table.reels.length === base.reels.length) continue;
    throw new GameError(
      `${placeText(table)}: has ${table.reels.length} reels, but the base strips in ${placeText(base)} have ${base.reels.length}.`,
    );
  }
  return sets;
}
