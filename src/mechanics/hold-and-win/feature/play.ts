import { bank, type RoundState } from '../../../mechanic/rules.ts';
import { type Coin, coinValue } from '../cycle/coins.ts';
import { beginRespins, type RespinState, runRespins } from '../cycle/cycle.ts';
import { type Grid, gridOf, rect } from '../cycle/grid.ts';
import { landCount } from '../cycle/landing.ts';
import { fullBoardValue, prizesOf, settleRespins } from '../cycle/settle.ts';
import { MARKS } from '../scenarios.ts';
import type { CycleRules } from './compile.ts';
import { shownChanges } from './shown-coins.ts';
import { act, type Cycle, expand, landCellFactor, landExtraSpin } from './steps.ts';

const TWO_32 = 0x1_0000_0000;

/** Plays the feature from the coins on the board or, if they did not trigger it, from the fewest that do. */
export function playHoldAndWin(
  round: RoundState,
  rules: CycleRules,
  bought: boolean,
  isTriggered: boolean,
): void {
  const { config } = rules;
  const { reels, rows } = round;
  const next = (): number => round.random.below(TWO_32) / TWO_32;
  const cycle = { round, rules, next };
  const empty = rect(reels, rows);
  const board = isTriggered
    ? gridOf(empty, (col, row) => landedCoin(cycle, col * rows + row))
    : landCount(empty, rules.count, rules.baseCoins, next);
  round.tally.marks |= MARKS.respins;
  round.events?.push({
    type: 'respinsStart',
    coins: shownChanges(empty, board),
    respins: config.respins,
    bought,
    ...(!bought && !isTriggered && { awarded: true }),
  });

  const resolve = (state: RespinState, before: Grid): RespinState => {
    const acted = act(cycle, state, before);
    return acted.grid === before ? acted : expand(cycle, acted);
  };
  let before = empty;
  const land = (grid: Grid): Grid => {
    before = grid;
    return rules.land(grid, next);
  };
  const last = runRespins(resolve(beginRespins(board, config), empty), config, land, next, {
    until: ({ grid }) => grid !== before && isSureOfCap(cycle, grid),
    onSpin(state) {
      round.events?.push({
        type: 'respin',
        coins: shownChanges(before, state.grid),
        left: state.respinsLeft,
      });
      return resolve(landExtraSpin(cycle, landCellFactor(cycle, state)), before);
    },
  });
  settle(cycle, last);
}

function landedCoin({ round: { board, values }, rules }: Cycle, cell: number): Coin | null {
  return (board[cell] === rules.symbol && rules.baseCoins.entries[values[cell] ?? 0]?.item) || null;
}

/** No effect lowers the sum of the face-up coins, so once that reaches the cap no respin can change the payout. */
function isSureOfCap({ round, rules }: Cycle, grid: Grid): boolean {
  let sum = round.tally.payout;
  for (const column of grid) {
    for (const coin of column) if (coin && coin.kind !== 'mystery') sum += coinValue(coin, rules.jackpots);
  }
  return sum >= round.cap;
}

function settle(cycle: Cycle, last: RespinState): void {
  const { round, rules } = cycle;
  const { config, jackpots } = rules;
  const { tally } = round;
  const before = tally.payout;
  const room = round.cap - before;
  let counted = 0;
  const countUp = (amount: number): { amount: number; spinWin: number; total: number } => {
    counted = Math.min(room, counted + amount);
    return { amount: Math.min(amount, Number.MAX_SAFE_INTEGER), spinWin: counted, total: before + counted };
  };

  if (last.full) {
    const tier = config.fullBoardAward;
    tally.marks |= MARKS['full-board'];
    round.events?.push({
      type: 'fullBoard',
      ...(typeof tier === 'string' && { tier }),
      ...countUp(fullBoardValue(config, jackpots)),
    });
  }
  const state = act(cycle, last);
  const paysOnFactor = ({ col, row }: { col: number; row: number }): boolean =>
    (state.grid[col]?.[row]?.kind ?? 'collected') !== 'collected';
  if (state.cellMultipliers.some(paysOnFactor)) tally.marks |= MARKS['cell-multiplier'];
  round.events?.push({
    type: 'settle',
    prizes: prizesOf(state.grid, jackpots, state.cellMultipliers).map((prize) => ({
      ...prize,
      ...countUp(prize.amount),
    })),
  });
  bank(round, settleRespins(state, config, jackpots));
  round.events?.push({ type: 'respinsEnd', win: tally.payout - before });
}
