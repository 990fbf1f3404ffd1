import type { GameMath } from '../../game.ts';
import { coin, coinSet } from '../../holdwin/coins.ts';
import { exactCycle } from '../../holdwin/exact-cycle.ts';
import { ladderOf } from '../../holdwin/feature/rules.ts';
import { gridOf, rect } from '../../holdwin/grid.ts';
import { countSet } from '../../holdwin/sampler.ts';
import { possibleValues } from '../../weights.ts';
import type { CoinTable, HoldAndWinMath } from '../holdwin-schema.ts';
import { type Finding, inMath } from './finding.ts';

const HOLD = ['features', 'holdAndWin'];

/** A full board is the feature's top prize. A chance of 0.7 in place of 0.07 makes it the usual one. */
const USUALLY = 0.5;

/** A hold-and-win cycle that always or usually fills the board, and coins that no table can draw. */
export function* cycleFindings({ features, board }: GameMath): Generator<Finding> {
  const hold = features?.holdAndWin;
  if (!hold) return;
  yield* fillFindings(hold, board);
  const lands = Boolean(hold.landing.chance) || possibleValues(hold.landing.count ?? {}).some(Boolean);
  if (!lands) {
    const cause = 'no coin can land in a respin. Give it a chance above 0, or a count above 0 a weight';
    yield inMath('unreachable', [...HOLD, 'landing'], cause);
  }
  const possible = possibleCoins(hold, lands);
  yield* coinFindings(hold, possible);
  yield* effectFindings(hold, possible);
}

function* fillFindings(hold: HoldAndWinMath, board: GameMath['board']): Generator<Finding> {
  const { chance, count } = hold.landing;
  const path = [...HOLD, 'landing', count ? 'count' : 'chance'];
  const remedy = count ? 'Give 0 more weight' : 'Lower the chance';
  const fills = fullBoardChance(hold, board);
  if (chance === 1 || (count && !count[0])) {
    const cause = count
      ? 'is never 0, so the counter always resets and'
      : 'every empty cell takes a coin, so';
    yield inMath('always-fills', path, `${cause} every cycle fills the board. ${remedy}`);
  } else if (fills > USUALLY) {
    const cause = `coins land so often that about ${Math.floor(100 * fills)}% of cycles fill the board`;
    yield inMath('always-fills', path, `${cause}. ${remedy}`);
  }
}

/** Of the plain cycle, from the fewest coins that trigger it, with every row open from the start. */
function fullBoardChance(hold: HoldAndWinMath, { reels, rows }: GameMath['board']): number {
  const { landing, respins, expansions = [] } = hold;
  const start = gridOf(rect(reels, rows + expansions.length), (col, row) =>
    row * reels + col < hold.count ? coin(1) : null,
  );
  const model = landing.count ? { count: countSet(landing.count) } : { chance: landing.chance ?? 0 };
  return exactCycle(start, { respins }, model, coinSet({ 1: 1 })).fullBoard;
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

/** Of the acting coins that can appear, those that never stop and those that never have a target. */
function* effectFindings(hold: HoldAndWinMath, possible: ReadonlySet<string>): Generator<Finding> {
  const hasTiers = ladderOf(hold).some(([tier]) => possible.has(tier));
  for (const [index, effect] of (hold.effects ?? []).entries()) {
    if (!possible.has(effect.kind)) continue;
    const path = [...HOLD, 'effects', index];
    if (effect.kind === 'spawner') {
      if (effect.when !== 'respin') continue;
      const cause =
        'a spawner that acts after every respin resets the counter every time, so it goes on until the board is full. Give it "when: landing"';
      yield inMath('always-fills', [...path, 'when'], cause);
    } else if (!hasTiers && (effect.kind === 'upgrader' || effect.targets === 'tiers')) {
      const cause = `this ${effect.kind} acts on tiers, but no tier coin can ever appear. Give one a weight under coins, or remove this entry`;
      yield inMath('unreachable', path, cause);
    }
  }
}
