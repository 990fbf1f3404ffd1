import type { Round } from '../engine/events.ts';
import { messageOf } from '../engine/message-of.ts';
import type { Ticket } from './backend.ts';

/** A round that cannot be read is still settled, so its ticket carries the reason in its place. */
export function roundOrProblem(read: () => Round): Ticket['round'] {
  try {
    return read();
  } catch (error) {
    return { problem: messageOf(error) };
  }
}
