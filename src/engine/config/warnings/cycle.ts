import type { GameMath } from '../../game.ts';
import { ladderOf } from '../../holdwin/feature/rules.ts';
import { possibleValues } from '../../weights.ts';
import type { CoinTable, HoldAndWinMath } from '../holdwin-schema.ts';
import { type Finding, inMath } from './finding.ts';

const HOLD = ['features', 'holdAndWin'];

/** A hold-and-win cycle that always fills the board, and coins that no table can draw. */
export function* cycleFindings({ features }: GameMath): Generator<Finding> {
  const hold = features?.holdAndWin;
  if (!hold) return;
  const { chance = 0, count } = hold.landing;
  const counts = possibleValues(count ?? {});
  if (chance === 1) {
    const cause = 'every empty cell takes a coin, so every cycle fills the board. Lower the chance';
    yield inMath('always-fills', [...HOLD, 'landing', 'chance'], cause);
  }
  if (count && !counts.includes(0)) {
    const cause = 'is never 0, so the counter always resets and every cycle fills the board. Give 0 a weight';
    yield inMath('always-fills', [...HOLD, 'landing', 'count'], cause);
  }
  const lands = chance > 0 || counts.some(Boolean);
  if (!lands) {
    const cause = 'no coin can land in a respin. Give it a chance above 0, or a count above 0 a weight';
    yield inMath('unreachable', [...HOLD, 'landing'], cause);
  }
  yield* coinFindings(hold, possibleCoins(hold, lands));
}

function drawn(table: CoinTable = {}): string[] {
  return Object.keys(table).filter((key) => table[key]);
}

/** Every key of a coin table that can come to be on the board. */
function possibleCoins(hold: HoldAndWinMath, lands: boolean): Set<string> {
  const coins = new Set([...drawn(hold.coins.base), ...(lands ? drawn(hold.coins.respin) : [])]);
  for (const effect of hold.effects ?? []) {
    if (effect.kind !== 'spawner' || !coins.has('spawner')) continue;
    for (const key of drawn(effect.coins)) coins.add(key);
  }
  if (coins.has('mystery')) for (const key of drawn(hold.mystery?.prizes)) coins.add(key);
  if (!coins.has('upgrader')) return coins;
  const ladder = ladderOf(hold).map(([tier]) => tier);
  const lowest = ladder.findIndex((tier) => coins.has(tier));
  return lowest < 0 ? coins : new Set([...coins, ...ladder.slice(lowest)]);
}

function* coinFindings(hold: HoldAndWinMath, possible: ReadonlySet<string>): Generator<Finding> {
  const never = (key: string, ...path: Finding['path']): Finding =>
    inMath(
      'unreachable',
      [...HOLD, ...path],
      `no ${key} coin can ever appear. Give "${key}" a weight under coins, or remove this entry`,
    );
  for (const [tier] of ladderOf(hold)) {
    if (!possible.has(tier) && tier !== hold.fullBoardAward) yield never(tier, 'jackpots', tier);
  }
  if (hold.mystery && !possible.has('mystery')) yield never('mystery', 'mystery');
  for (const [index, { kind }] of (hold.effects ?? []).entries()) {
    if (!possible.has(kind)) yield never(kind, 'effects', index);
  }
}
