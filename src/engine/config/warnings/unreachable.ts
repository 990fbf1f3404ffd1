import type { GameMath } from '../../game.ts';
import { variantsOf } from '../../registry.ts';
import { reelSetEntries } from '../../strips.ts';
import { risingEntries } from '../../weights.ts';
import { changesBoard, evaluatorOf, payTablesOf, triggersOf } from '../mechanic.ts';
import { type Finding, inMath } from './finding.ts';
import { type Reach, reachOf } from './reach.ts';

/** Symbols, pays and triggers that the strips cannot deal. */
export function* unreachableFindings(math: GameMath): Generator<Finding> {
  if (changesBoard(math, 'rewrites')) return;
  const reaches = new Map(reelSetEntries(math.reels).map(([set, strips]) => [set, reachOf(math, strips)]));
  const inVariants = [...variantsOf(math).values()].flatMap((variant) =>
    reelSetEntries(math.reels).map(([, strips]) => reachOf(variant, strips)),
  );
  for (const id of Object.keys(math.symbols))
    yield* symbolFindings(math, id, [...reaches.values(), ...inVariants]);
  for (const { symbol, count, path, reelSet } of triggersOf(math)) {
    const set = reaches.has(reelSet) ? reelSet : 'base';
    const most = reaches.get(set)?.onBoard(symbol) ?? count;
    if (most >= count) continue;
    yield inMath(
      'unreachable',
      path,
      `needs ${count} of ${symbol}, but the ${set} strips show at most ${most}. Put more ${symbol} on them, or lower the count`,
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
  for (const { key, table } of payTablesOf(math, id)) {
    const most = key === 'pays' ? inWin : onBoard;
    const { where, remedy } = (key === 'pays' && evaluatorOf(math)?.outOfReach?.(id, most)) || {
      where: '',
      remedy: `Put more ${id} within one window`,
    };
    const [first, ...higher] = risingEntries(table).filter(([count]) => count > most);
    if (!first) continue;
    yield inMath(
      'unreachable',
      ['symbols', id, key, String(first[0])],
      `can never be won, since the strips show at most ${most} of ${id}${where}. ${remedy}, or remove this entry${higher.length > 0 ? ' and those for more' : ''}`,
    );
  }
}
