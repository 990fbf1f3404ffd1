import type { CueName } from '../store/cues.ts';

/** Seconds for which each long cue holds the music down. These are the cues that a skip fades. */
export const LONG: Partial<Record<CueName, number>> = {
  tease: 1,
  feature: 1.9,
  summary: 1.6,
  jackpot: 2.6,
  tier: 1.5,
};

export interface Voice {
  name: CueName;
  start: number;
}

const MOST_VOICES = 12;
const MOST_AT_ONCE = 4;
/** Seconds within which two cues are heard as one. */
const AT_ONCE = 0.025;

/** Whether a cue may start. One long frame raises many, and they would only add up to a bang. */
export function admits(voices: Voice[], name: CueName, now: number): boolean {
  const fresh = voices.filter(({ start }) => now - start < AT_ONCE);
  return fresh.every((voice) => voice.name !== name) && (name in LONG || fresh.length < MOST_AT_ONCE);
}

/** The voice that makes room for a cue: one fanfare gives way to the next, and the oldest short cue to any. */
export function displaced<Sounding extends Voice>(voices: Sounding[], name: CueName): Sounding | undefined {
  const rival = name in LONG ? voices.find((voice) => voice.name in LONG) : undefined;
  return rival ?? (voices.length < MOST_VOICES ? undefined : voices.find((voice) => !(voice.name in LONG)));
}
