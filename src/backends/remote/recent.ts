import { HISTORY_LENGTH } from '../../engine/play-money.ts';
import type { Ticket } from '../backend.ts';

/** The rounds since the page opened, for a protocol that has no history. */
export function recentRounds(): { add(ticket: Ticket): Ticket; list(): Promise<Ticket[]> } {
  let tickets: Ticket[] = [];
  return {
    add(ticket) {
      tickets = [ticket, ...tickets.filter(({ id }) => id !== ticket.id)].slice(0, HISTORY_LENGTH);
      return ticket;
    },
    list: async () => tickets,
  };
}
