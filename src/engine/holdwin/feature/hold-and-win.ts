import { landedCoin, type Play } from '../../play.ts';
import { bank, MARKS } from '../../tally.ts';
import { coinValue } from '../coins.ts';
import { beginRespins, type RespinState, runRespins } from '../cycle.ts';
import { type Grid, gridOf, rect } from '../grid.ts';
import { landCount } from '../landing.ts';
import { fullBoardValue, prizesOf, settleRespins } from '../settle.ts';
import type { HoldRules } from './rules.ts';
import { shownChanges } from './shown-coins.ts';
import { act, type Cycle, expand, landCellFactor, landExtraSpin } from './steps.ts';

const TWO_32 = 0x1_0000_0000;

/** Plays the feature from the coins on the board or, if it was bought, from the fewest that trigger it. */
export function playHoldAndWin(play: Play, rules: HoldRules, bought: boolean): void {
  const { config } = rules;
  const { reels, rows } = play.rules;
  const next = (): number => play.random.below(TWO_32) / TWO_32;
  const cycle = { play, rules, next };
  const empty = rect(reels, rows);
  const board = bought
    ? landCount(empty, rules.count, rules.baseCoins, next)
    : gridOf(empty, (col, row) => landedCoin(play, col * rows + row));
  play.events?.push({
    type: 'respinsStart',
    coins: shownChanges(empty, board),
    respins: config.respins,
    bought,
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
      play.events?.push({ type: 'respin', coins: shownChanges(before, state.grid), left: state.respinsLeft });
      return resolve(landExtraSpin(cycle, landCellFactor(cycle, state)), before);
    },
  });
  settle(cycle, last);
}

/** No effect lowers the sum of the face-up coins, so once that reaches the cap no respin can change the payout. */
function isSureOfCap({ play, rules }: Cycle, grid: Grid): boolean {
  let sum = play.tally.payout;
  for (const column of grid) {
    for (const coin of column) if (coin && coin.kind !== 'mystery') sum += coinValue(coin, rules.jackpots);
  }
  return sum >= play.rules.cap;
}

function settle(cycle: Cycle, last: RespinState): void {
  const { play, rules } = cycle;
  const { config, jackpots } = rules;
  const { tally } = play;
  const before = tally.payout;
  const room = play.rules.cap - before;
  let counted = 0;
  const countUp = (amount: number): { amount: number; spinWin: number; total: number } => {
    counted = Math.min(room, counted + amount);
    return { amount: Math.min(amount, Number.MAX_SAFE_INTEGER), spinWin: counted, total: before + counted };
  };

  if (last.full) {
    const tier = config.fullBoardAward;
    tally.marks |= MARKS['full-board'];
    play.events?.push({
      type: 'fullBoard',
      ...(typeof tier === 'string' && { tier }),
      ...countUp(fullBoardValue(config, jackpots)),
    });
  }
  const state = act(cycle, last);
  const paysOnFactor = ({ col, row }: { col: number; row: number }): boolean =>
    (state.grid[col]?.[row]?.kind ?? 'collected') !== 'collected';
  if (state.cellMultipliers.some(paysOnFactor)) tally.marks |= MARKS['cell-multiplier'];
  play.events?.push({
    type: 'settle',
    prizes: prizesOf(state.grid, jackpots, state.cellMultipliers).map((prize) => ({
      ...prize,
      ...countUp(prize.amount),
    })),
  });
  bank(tally, settleRespins(state, config, jackpots), play.rules.cap);
  play.events?.push({ type: 'respinsEnd', win: tally.payout - before });
}
