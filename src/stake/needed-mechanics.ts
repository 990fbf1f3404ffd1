import type { Cell, RoundEvent } from '../engine/events.ts';
import type { PublicConfig } from '../engine/public-config.ts';

const OF_WIN = new Map(Object.entries({ line: 'lines', ways: 'ways', cluster: 'clusters' }));

function ofCells(columns: readonly Cell[][]): string[] {
  const cells = columns.flat();
  return [
    ...(cells.some(({ multiplier }) => multiplier) ? ['wildMultipliers'] : []),
    ...(cells.some(({ factor }) => factor) ? ['multipliers'] : []),
  ];
}

/** The mechanics without which a translated event cannot be shown. The rest of a feature needs only what its start did. */
export function mechanicsOfEvent(event: RoundEvent): string[] {
  switch (event.type) {
    case 'board':
      return ofCells(event.cells);
    case 'wins':
      return event.wins.flatMap(({ type, factors = [], spots }) => [
        ...[OF_WIN.get(type) ?? []].flat(),
        ...factors.map(({ by }) => by),
        ...(spots ? ['spots'] : []),
      ]);
    case 'tumble':
      return ['tumble', ...ofCells(event.added)];
    case 'charge':
    case 'multiply':
      return ['multipliers'];
    case 'wildsExpand':
      return ['expandingWilds', ...ofCells([event.wilds.map(({ cell }) => cell)])];
    case 'wildsHeld':
      return ['heldWilds'];
    case 'freeSpinsStart':
      return ['freeSpins'];
    case 'respinsStart':
      return ['holdAndWin'];
    default:
      return [];
  }
}

/** What a config's special symbols call for, however rare the books are that use them. */
export function mechanicsOfSymbols({ symbols, foreign }: PublicConfig): string[] {
  const carriers = symbols.filter(({ id }) => foreign?.multipliers.includes(id));
  return [
    ...carriers.map(({ wild }) => (wild ? 'wildMultipliers' : 'multipliers')),
    ...(foreign?.scatter === undefined ? [] : ['freeSpins']),
    ...(foreign?.prize === undefined ? [] : ['holdAndWin']),
  ];
}

interface Outline {
  hasLines: boolean;
  hasWild: boolean;
  hasPrize: boolean;
  /** Whether a symbol pays for more of its kind than there are reels. Undefined if no pays are known. */
  countsPastReels: boolean | undefined;
}

/** By each mechanic that a translation can need, whether a config leaves room for it. */
const IS_POSSIBLE: Record<string, (outline: Outline) => boolean> = {
  lines: ({ hasLines, countsPastReels }) => hasLines || countsPastReels === undefined,
  ways: ({ hasLines, countsPastReels }) => !hasLines && countsPastReels !== true,
  clusters: ({ hasLines, countsPastReels }) => !hasLines && countsPastReels !== false,
  spots: ({ hasLines, countsPastReels }) => !hasLines && countsPastReels !== false,
  tumble: () => true,
  multipliers: () => true,
  freeSpins: () => true,
  wildMultipliers: ({ hasWild }) => hasWild,
  expandingWilds: ({ hasWild }) => hasWild,
  heldWilds: ({ hasWild }) => hasWild,
  holdAndWin: ({ hasPrize }) => hasPrize,
};

export const ALL_MECHANICS = Object.keys(IS_POSSIBLE);

/** What a game must load while no book of it has been seen. */
export function possibleMechanics(outline: Outline): string[] {
  return ALL_MECHANICS.filter((name) => IS_POSSIBLE[name]?.(outline));
}
