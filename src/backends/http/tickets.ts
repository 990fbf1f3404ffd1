import { unitIn } from '../../engine/money.ts';
import type { PublicConfig } from '../../engine/public-config.ts';
import { readRound } from '../../engine/read-round.ts';
import type { WireRound } from '../../wire/messages.ts';
import type { Ticket } from '../backend.ts';
import { roundOrProblem } from '../round-or-problem.ts';

/** The total is `spin.payout` and nothing else. `spin.wins` is never read, since its line wins are per line bet. */
export function ticketOf(given: WireRound, config: PublicConfig | undefined): Ticket {
  const { round_id: id, game_id, math_hash, mode, bet, stake, time, spin } = given;
  // A smaller server may leave the unit to be known from the config of the round's math.
  const { format, unit } =
    (given.format ?? given.unit) === undefined && math_hash === config?.math_hash ? config : given;
  const payout = Math.round((spin.payout * unitIn({ unit })) / bet);
  const round = roundOrProblem(() => {
    const read = readRound({
      format: format ?? (unit && 2),
      unit,
      game: game_id,
      mode,
      mathHash: math_hash,
      payout,
      events: spin.events,
    });
    return {
      ...read,
      events: read.events.map((event) => (event.type === 'end' ? { ...event, payout } : event)),
    };
  });
  return { id, time, bet, stake, payout: spin.payout, round };
}
