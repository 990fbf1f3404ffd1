import type { GameMath } from '../../game.ts';
import { risingEntries } from '../../weights.ts';
import { type Finding, inMath } from './finding.ts';
import { type Reach, reachOf } from './reach.ts';

/** Symbols, pays and triggers that the strips cannot deal. */
export function* unreachableFindings(math: GameMath): Generator<Finding> {
  const { freeSpins, holdAndWin } = math.features ?? {};
  const base = reachOf(math, math.reels.base);
  const free = math.reels.free ? reachOf(math, math.reels.free) : base;
  for (const id of Object.keys(math.symbols)) yield* symbolFindings(math, id, [...new Set([base, free])]);

  const triggers = [
    { path: ['freeSpins'], award: freeSpins, id: freeSpins?.symbol, reach: base },
    { path: ['freeSpins', 'retrigger'], award: freeSpins?.retrigger, id: freeSpins?.symbol, reach: free },
    { path: ['holdAndWin'], award: holdAndWin, id: holdAndWin?.symbol, reach: base },
  ];
  for (const { path, award, id, reach } of triggers) {
    if (!award || id === undefined) continue;
    const most = reach.onBoard(id);
    if (most >= award.count) continue;
    yield inMath(
      'unreachable',
      ['features', ...path, 'count'],
      `needs ${award.count} of ${id}, but the ${reach === base ? 'base' : 'free'} strips show at most ${most}. Put more ${id} on them, or lower the count`,
    );
  }
}

function* symbolFindings(math: GameMath, id: string, reaches: readonly Reach[]): Generator<Finding> {
  const onBoard = Math.max(...reaches.map((reach) => reach.onBoard(id)));
  if (onBoard === 0) {
    yield inMath('unreachable', ['symbols', id], `${id} is on no strip. Put it on one, or remove it`);
    return;
  }
  const inWin = Math.max(...reaches.map((reach) => reach.inWin(id)));
  for (const table of ['pays', 'scatterPays'] as const) {
    const most = table === 'pays' ? inWin : onBoard;
    const [where, remedy] =
      table === 'pays' && math.lines
        ? [' on a line', `Put ${id} on reel ${most + 1}`]
        : ['', `Put more ${id} within one window`];
    const [first, ...higher] = risingEntries(math.symbols[id]?.[table] ?? {}).filter(
      ([count]) => count > most,
    );
    if (!first) continue;
    yield inMath(
      'unreachable',
      ['symbols', id, table, String(first[0])],
      `can never be won, since the strips show at most ${most} of ${id}${where}. ${remedy}, or remove this entry${higher.length > 0 ? ' and those for more' : ''}`,
    );
  }
}
