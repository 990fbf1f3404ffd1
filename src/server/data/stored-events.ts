import type { Round } from '../../engine/events.ts';

/** A round's events, and the unit of their amounts where that is not hundredths. */
export type StoredEvents = Pick<Round, 'format' | 'unit' | 'events'>;

/** In hundredths it is a bare list. Otherwise it is an object, which an older server cannot mistake for one. */
export function writeEvents({ format, unit, events }: StoredEvents): string {
  return JSON.stringify(unit === undefined ? events : { format, unit, events });
}

export function readEvents(text: string): StoredEvents {
  const stored: StoredEvents | StoredEvents['events'] = JSON.parse(text);
  return Array.isArray(stored) ? { events: stored } : stored;
}
