import { WHOLE_BET } from '../../engine/money.ts';
import { readRound } from '../../engine/read-round.ts';
import type { WireRound } from '../../wire/messages.ts';
import type { Ticket } from '../backend.ts';
import { roundOrProblem } from '../round-or-problem.ts';

/** The total is `spin.payout` and nothing else. `spin.wins` is never read, since its line wins are per line bet. */
export function ticketOf({
  round_id: id,
  game_id,
  math_hash,
  mode,
  bet,
  stake,
  time,
  spin,
}: WireRound): Ticket {
  const payout = Math.round((spin.payout * WHOLE_BET) / bet);
  const round = roundOrProblem(() => {
    const read = readRound({ game: game_id, mode, mathHash: math_hash, payout, events: spin.events });
    return {
      ...read,
      events: read.events.map((event) => (event.type === 'end' ? { ...event, payout } : event)),
    };
  });
  return { id, time, bet, stake, payout: spin.payout, round };
}
