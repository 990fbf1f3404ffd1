import { type Finding, type GameMath, inMath, possibleValues } from '../../mechanic/index.ts';
import { coin, coinSet } from './cycle/coins.ts';
import { TIERS } from './cycle/effects.ts';
import { exactCycle } from './cycle/exact-cycle.ts';
import { gridOf, rect } from './cycle/grid.ts';
import { countSet } from './cycle/sampler.ts';
import type { CoinTable, HoldAndWinMath } from './schema.ts';
import { ladderOf, settingsOf } from './settings.ts';

const PATH = ['features', 'holdAndWin'];

/** A full board is the feature's top prize. A chance of 0.7 in place of 0.07 makes it the usual one. */
const USUALLY = 0.5;

/** A hold-and-win cycle that always or usually fills the board, and coins that no table can draw. */
export function* warnings(math: GameMath): Generator<Finding> {
  const settings = settingsOf(math);
  yield* belowLesserTiers(settings.jackpots ?? {});
  yield* fillFindings(settings, math.board);
  const lands =
    Boolean(settings.landing.chance) || possibleValues(settings.landing.count ?? {}).some(Boolean);
  if (!lands) {
    const cause = 'no coin can land in a respin. Give it a chance above 0, or a count above 0 a weight';
    yield inMath('unreachable', [...PATH, 'landing'], cause);
  }
  const possible = possibleCoins(settings, lands);
  yield* coinFindings(settings, possible);
  yield* effectFindings(settings, possible);
}

function* fillFindings(settings: HoldAndWinMath, board: GameMath['board']): Generator<Finding> {
  const { chance, count } = settings.landing;
  const path = [...PATH, 'landing', count ? 'count' : 'chance'];
  const remedy = count ? 'Give 0 more weight' : 'Lower the chance';
  const fills = fullBoardChance(settings, board);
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
function fullBoardChance(settings: HoldAndWinMath, { reels, rows }: GameMath['board']): number {
  const { landing, respins, expansions = [] } = settings;
  const start = gridOf(rect(reels, rows + expansions.length), (col, row) =>
    row * reels + col < settings.count ? coin(1) : null,
  );
  const model = landing.count ? { count: countSet(landing.count) } : { chance: landing.chance ?? 0 };
  return exactCycle(start, { respins }, model, coinSet({ 1: 1 })).fullBoard;
}

function drawn(table: CoinTable = {}): string[] {
  return Object.keys(table).filter((key) => table[key]);
}

/** Every key of a coin table that can come to be on the board. */
function possibleCoins(settings: HoldAndWinMath, lands: boolean): Set<string> {
  const coins = new Set([...drawn(settings.coins.base), ...(lands ? drawn(settings.coins.respin) : [])]);
  for (const effect of settings.effects ?? []) {
    if (effect.kind !== 'spawner' || !coins.has('spawner')) continue;
    for (const key of drawn(effect.coins)) coins.add(key);
  }
  if (coins.has('mystery')) for (const key of drawn(settings.mystery?.prizes)) coins.add(key);
  if (!coins.has('upgrader')) return coins;
  const ladder = ladderOf(settings).map(([tier]) => tier);
  const lowest = ladder.findIndex((tier) => coins.has(tier));
  return lowest < 0 ? coins : new Set([...coins, ...ladder.slice(lowest)]);
}

function* coinFindings(settings: HoldAndWinMath, possible: ReadonlySet<string>): Generator<Finding> {
  const never = (key: string, ...path: Finding['path']): Finding =>
    inMath(
      'unreachable',
      [...PATH, ...path],
      `no ${key} coin can ever appear. Give "${key}" a weight under coins, or remove this entry`,
    );
  for (const [tier] of ladderOf(settings)) {
    if (!possible.has(tier) && tier !== settings.fullBoardAward) yield never(tier, 'jackpots', tier);
  }
  if (settings.mystery && !possible.has('mystery')) yield never('mystery', 'mystery');
  for (const [index, { kind }] of (settings.effects ?? []).entries()) {
    if (!possible.has(kind)) yield never(kind, 'effects', index);
  }
}

/** Of the acting coins that can appear, those that never stop and those that never have a target. */
function* effectFindings(settings: HoldAndWinMath, possible: ReadonlySet<string>): Generator<Finding> {
  const hasTiers = ladderOf(settings).some(([tier]) => possible.has(tier));
  for (const [index, effect] of (settings.effects ?? []).entries()) {
    if (!possible.has(effect.kind)) continue;
    const path = [...PATH, 'effects', index];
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

/** The ladder is sorted by value, so a slip would have an upgrader turn a MAJOR into a MINI. Other names imply no rank. */
function* belowLesserTiers(jackpots: Readonly<Record<string, number>>): Generator<Finding> {
  let lesser = { tier: '', value: 0 };
  for (const tier of TIERS) {
    const value = jackpots[tier];
    if (value === undefined) continue;
    if (value < lesser.value) {
      yield inMath(
        'pay-inversion',
        ['features', 'holdAndWin', 'jackpots', tier],
        `${tier} is worth less than ${lesser.tier} (${value} against ${lesser.value}), so it stands below it on the ladder. Raise this tier or lower ${lesser.tier}`,
      );
    }
    lesser = { tier, value };
  }
}
