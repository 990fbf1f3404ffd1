import * as z from 'zod/mini';
import { type Round, roundSchema } from './events.ts';

/** A round that states no format is in format 1. */
const versioned = z.object({ format: z.number() });
const typedEvents = z.object({ events: z.array(z.object({ type: z.string() })) });

/** Checks a round from outside. The error names the first event that this version cannot present. */
export function readRound(data: unknown): Round {
  const format = versioned.safeParse(data).data?.format ?? 1;
  if (format !== 1 && format !== 2) {
    throw new Error(`The round is in format ${format}, and this version reads formats 1 and 2.`);
  }
  const result = roundSchema().safeParse(data);
  if (result.success) {
    const { format: _, unit, ...inHundredths } = result.data;
    if (format === 1) return inHundredths;
    if (unit === undefined) throw new Error('The round is in format 2, and has no "unit".');
    return result.data;
  }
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
