import { type Fault, isRectangle, LIMITS, type MathFile } from '../../mechanic/index.ts';
import type { CoinTable, HoldAndWinMath } from './schema.ts';
import { isCashKey, settingsOf } from './settings.ts';

export function faults(math: MathFile): Fault[] {
  const settings = settingsOf(math);
  if (!isRectangle(math.board)) {
    const cause = 'needs reels of one height, since its coins fill a grid. Give "board.rows" one number';
    return [{ path: ['features', 'holdAndWin'], cause }];
  }
  return [...cycleFaults(settings, math.board), ...tableFaults(settings), ...orderFaults(settings)].map(
    ({ path, cause }) => ({
      path: ['features', 'holdAndWin', ...path],
      cause,
    }),
  );
}

function* cycleFaults(settings: HoldAndWinMath, { reels, rows }: MathFile['board']): Generator<Fault> {
  const { landing, extraSpins, expansions = [], fullBoardAward, jackpots = {} } = settings;
  if ((landing.chance === undefined) === (landing.count === undefined)) {
    yield {
      path: ['landing'],
      cause: 'needs either a "chance" for each empty cell or a drawn "count", not both',
    };
  }
  if (extraSpins && extraSpins.chance * extraSpins.spins > 0.9) {
    yield {
      path: ['extraSpins'],
      cause: 'the cycle might never end. Keep chance times spins at or under 0.9',
    };
  }
  if (typeof fullBoardAward === 'string' && !Object.hasOwn(jackpots, fullBoardAward)) {
    yield { path: ['fullBoardAward'], cause: `${fullBoardAward} is not among the jackpots` };
  }
  if (Object.keys(jackpots).length > LIMITS.tiers)
    yield { path: ['jackpots'], cause: `has more than ${LIMITS.tiers} tiers` };
  if (rows + expansions.length > LIMITS.rows)
    yield { path: ['expansions'], cause: `would grow the board past ${LIMITS.rows} rows` };
  for (const [index, { coins }] of expansions.entries()) {
    const path = ['expansions', index, 'coins'];
    const cells = reels * (rows + index);
    if (coins > cells) yield { path, cause: `can never be reached on ${cells} cells` };
    if (coins < (expansions[index - 1]?.coins ?? 0))
      yield { path, cause: 'is fewer than for the row before it' };
  }
}

function* tableFaults({ coins, mystery, effects = [], jackpots = {} }: HoldAndWinMath): Generator<Fault> {
  const tiers = Object.keys(jackpots);
  const passive = [...tiers, ...(mystery ? ['mystery'] : [])];
  const landing = [...passive, ...effects.map(({ kind }) => kind)];
  const tables: [path: Fault['path'], table: CoinTable | undefined, names: string[]][] = [
    [['coins', 'base'], coins.base, landing],
    [['coins', 'respin'], coins.respin, landing],
    [['mystery', 'prizes'], mystery?.prizes, tiers],
  ];
  for (const [index, effect] of effects.entries()) {
    if (effect.kind === 'spawner') tables.push([['effects', index, 'coins'], effect.coins, passive]);
    if (effects.findIndex(({ kind }) => kind === effect.kind) < index) {
      yield { path: ['effects', index], cause: `there is already a ${effect.kind}` };
    }
  }
  for (const [path, table = {}, names] of tables) {
    for (const key of Object.keys(table)) {
      if (isCashKey(key) || names.includes(key)) continue;
      const allowed = ['an amount with at most two decimals', ...names].join(', ');
      yield { path: [...path, key], cause: `unknown coin. Here a coin is one of: ${allowed}` };
    }
  }
}

/** Refuses every order of effects in which a face-down coin's value could be read or changed. */
function* orderFaults({ coins, mystery, effects = [] }: HoldAndWinMath): Generator<Fault> {
  const spawnerAt = effects.findIndex(({ kind }) => kind === 'spawner');
  const spawner = effects[spawnerAt];
  if (spawner?.when === 'end') {
    yield {
      path: ['effects', spawnerAt, 'when'],
      cause: 'a spawner’s coins reset the counter, so it cannot act after the cycle has ended',
    };
  }
  const hidden = [coins.base, coins.respin, spawner?.kind === 'spawner' ? spawner.coins : undefined].some(
    (table) => table?.mystery,
  );
  if (!hidden || mystery?.when !== 'end') return;
  for (const [index, effect] of effects.entries()) {
    if (effect.kind === 'spawner' || effect.targets !== 'all' || effect.when === 'end') continue;
    yield {
      path: ['effects', index],
      cause: `this ${effect.kind} would reach coins that are still face down, since they turn over only at the end. Give it "when: end", aim it at ${effect.kind === 'upgrader' ? 'tiers' : 'cash'}, or turn them over on landing`,
    };
  }
}
