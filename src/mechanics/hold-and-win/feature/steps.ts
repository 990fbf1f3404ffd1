import type { Position, RoundState } from '../../../mechanic/rules.ts';
import { addCellMultiplier, cellFactorAt } from '../cycle/cell-multipliers.ts';
import { awardRespins, expandBoard, type RespinState, respinState, withGrid } from '../cycle/cycle.ts';
import { cellsWhere, changedCoins, coinAt, coinCount, type Grid, rect } from '../cycle/grid.ts';
import { revealMystery } from '../cycle/reveal.ts';
import { type Next, pickSome } from '../cycle/sampler.ts';
import { MARKS } from '../scenarios.ts';
import type { CycleRules } from './compile.ts';
import { shownChanges } from './shown-coins.ts';

// Each step is one library call, with its event and its mark on the tally.

export interface Cycle {
  readonly round: RoundState;
  readonly rules: CycleRules;
  readonly next: Next;
}

/** A factor may land on any cell, locked or not. */
export function landCellFactor(
  { round, rules: { cellFactors }, next }: Cycle,
  state: RespinState,
): RespinState {
  if (!cellFactors || next() >= cellFactors.chance) return state;
  const [cell] = pickSome(
    cellsWhere(state.grid, () => true),
    1,
    next,
  );
  if (!cell) return state;
  const hit = cellFactors.values.pick(next);
  const cellMultipliers = addCellMultiplier(state.cellMultipliers, cell, hit, cellFactors.combine);
  round.events?.push({ type: 'cellFactor', cell, hit, factor: cellFactorAt(cellMultipliers, cell) });
  return respinState(state.grid, state.respinsLeft, state.spins, cellMultipliers);
}

/** It shows in an empty cell, and leaves it empty. */
export function landExtraSpin(
  { round, rules: { extraSpins }, next }: Cycle,
  state: RespinState,
): RespinState {
  if (!extraSpins || next() >= extraSpins.chance) return state;
  const [cell] = pickSome(
    cellsWhere(state.grid, (coin) => !coin),
    1,
    next,
  );
  if (!cell) return state;
  const awarded = awardRespins(state, extraSpins.spins);
  round.tally.marks |= MARKS['extra-spin'];
  round.events?.push({ type: 'extraSpin', cell, added: extraSpins.spins, left: awarded.respinsLeft });
  return awarded;
}

function reveal(
  { round, rules: { mystery }, next }: Cycle,
  state: RespinState,
  now: 'landing' | 'end',
): RespinState {
  if (mystery?.when !== now) return state;
  const grid = revealMystery(state.grid, mystery.prizes, next, mystery);
  if (grid === state.grid) return state;
  if (changedCoins(state.grid, grid).length > 1) round.tally.marks |= MARKS.mystery;
  round.events?.push({ type: 'reveal', coins: shownChanges(state.grid, grid) });
  return respinState(grid, state.respinsLeft, state.spins, state.cellMultipliers);
}

/** For the report: the face-down coins have turned, and no coin has yet acted on them. */
function countEnding({ round, rules }: Cycle, { grid, spins }: RespinState): void {
  round.ledger?.count('respins', spins);
  Object.keys(rules.jackpots).forEach((tier, slot) => {
    const isShown = grid.some((column) => column.some((coin) => coin?.kind === 'tier' && coin.tier === tier));
    if (isShown) round.ledger?.count('tiers', slot);
  });
}

/** The coins that have a role, leaving out the columns that `grid` shares with `except`. */
function actingCoins(grid: Grid, except: Grid | undefined): { role: string; source: Position }[] {
  const found: { role: string; source: Position }[] = [];
  for (let col = 0; col < grid.length; col++) {
    const column = grid[col] ?? [];
    if (column === except?.[col]) continue;
    for (let row = 0; row < column.length; row++) {
      const coin = column[row];
      if (coin?.kind === 'cash' && coin.role) found.push({ role: coin.role, source: { col, row } });
    }
  }
  return found;
}

/**
 * Turns over the coins that are due, and runs the effects that are due, in the config's order.
 * `before` is the grid without the coins that have just landed; at the end of the cycle there is none.
 */
export function act(cycle: Cycle, start: RespinState, before?: Grid): RespinState {
  const { round, rules, next } = cycle;
  const landed = before !== start.grid;
  let state = landed ? reveal(cycle, start, before ? 'landing' : 'end') : start;
  if (!before && round.ledger) countEnding(cycle, state);
  if (!landed && !rules.actsEveryRespin) return state;
  const acting = actingCoins(start.grid, rules.actsEveryRespin ? undefined : before);
  if (acting.length === 0) return state;
  for (const { kind, when, acts } of rules.actors) {
    if ((when === 'end') !== !before) continue;
    for (const { role, source } of acting) {
      if (role !== kind || (when === 'landing' && before?.[source.col]?.[source.row])) continue;
      if (coinAt(state.grid, source)?.kind === 'collected') continue;
      const { power, effect } = acts.pick(next);
      const { grid } = state;
      state = withGrid(state, effect(grid, source, next), rules.config);
      if (state.grid !== grid) round.tally.marks |= MARKS[kind];
      round.events?.push({
        type: 'effect',
        kind,
        source,
        ...(power !== undefined && { power }),
        coins: shownChanges(grid, state.grid),
        left: state.respinsLeft,
      });
      if (kind === 'spawner') state = reveal(cycle, state, 'landing');
    }
  }
  return state;
}

/** Opens every row whose number of coins has been reached. */
export function expand({ round, rules: { expansions } }: Cycle, start: RespinState): RespinState {
  let state = start;
  for (;;) {
    const rows = state.grid[0]?.length ?? 0;
    const opened = rows - round.rows;
    const expansion = expansions[opened];
    if (!expansion || coinCount(state.grid) < expansion.coins) return state;
    state = expandBoard(state, rect(state.grid.length, rows + 1), { anchor: expansion.edge });
    if (opened === expansions.length - 1) round.tally.marks |= MARKS.expand;
    round.events?.push({ type: 'expand', edge: expansion.edge, rows: rows + 1 });
  }
}
