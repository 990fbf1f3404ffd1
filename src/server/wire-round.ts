import { toMoney, unitIn } from '../engine/money.ts';
import type { WireRound, WireWin } from '../wire/messages.ts';
import { readEvents, type StoredEvents } from './data/stored-events.ts';
import type { RoundRow } from './data/tables.ts';

export function roundId({ player_id, number }: Pick<RoundRow, 'player_id' | 'number'>): string {
  return `${player_id}-${number}`;
}

/** A line win is in units of the line bet here, as every line game's is on this wire. So these do not add up. */
function winsOf(round: StoredEvents, bet: number, lines: number): WireWin[] {
  const unit = unitIn(round);
  return round.events
    .flatMap((event) => (event.type === 'wins' ? event.wins : []))
    .map(({ amount, ...win }) => {
      const scaled = win.type === 'line' ? amount * lines : amount;
      return { ...win, multiplier: scaled / unit, payout: toMoney(scaled, bet, unit) };
    });
}

/** `lines` is the number of paylines in the version that dealt it. */
export function wireRound(
  row: RoundRow,
  lines: number,
  round: StoredEvents = readEvents(row.events),
): WireRound {
  const { game_id, math_hash, mode, bet, stake, payout, dealt_at: time } = row;
  const { format, unit, events } = round;
  return {
    round_id: roundId(row),
    ...(unit && { format, unit }),
    game_id,
    math_hash,
    mode,
    bet,
    stake,
    time,
    spin: { payout, wins: winsOf(round, bet, lines), events },
  };
}
