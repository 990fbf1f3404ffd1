import type { RoundEvent } from '../engine/events.ts';
import { toMoney, WHOLE_BET } from '../engine/money.ts';
import type { WireRound, WireWin } from '../wire/messages.ts';
import type { RoundRow } from './data/tables.ts';

export function roundId({ player_id, number }: Pick<RoundRow, 'player_id' | 'number'>): string {
  return `${player_id}-${number}`;
}

/** A line win is in units of the line bet here, as every line game's is on this wire. So these do not add up. */
function winsOf(events: readonly RoundEvent[], bet: number, lines: number): WireWin[] {
  return events
    .flatMap((event) => (event.type === 'wins' ? event.wins : []))
    .map(({ amount, ...win }) => {
      const units = win.type === 'line' ? amount * lines : amount;
      return { ...win, multiplier: units / WHOLE_BET, payout: toMoney(units, bet) };
    });
}

/** `lines` is the number of paylines in the version that dealt it. */
export function wireRound(
  row: RoundRow,
  lines: number,
  events: RoundEvent[] = JSON.parse(row.events),
): WireRound {
  const { game_id, math_hash, mode, bet, stake, payout, dealt_at: time } = row;
  return {
    round_id: roundId(row),
    game_id,
    math_hash,
    mode,
    bet,
    stake,
    time,
    spin: { payout, wins: winsOf(events, bet, lines), events },
  };
}
