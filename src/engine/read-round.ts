import * as z from 'zod/mini';
import { type Round, roundSchema } from './events.ts';

const typedEvents = z.object({ events: z.array(z.object({ type: z.string() })) });

/** Checks a round from outside. The error names the first event that this version cannot present. */
export function readRound(data: unknown): Round {
  const result = roundSchema.safeParse(data);
  if (result.success) return result.data;
  const [field, index, inner] = result.error.issues[0]?.path ?? [];
  const type = typedEvents.safeParse(data).data?.events[Number(index)]?.type;
  if (field !== 'events' || type === undefined) {
    throw new Error(`The round has no valid ${field === undefined ? 'content' : `"${String(field)}"`}.`);
  }
  throw new Error(
    inner === 'type'
      ? `The round has an unknown event, "${type}".`
      : `The round's "${type}" event has no valid "${String(inner)}".`,
  );
}
