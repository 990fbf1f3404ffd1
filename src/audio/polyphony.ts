/** The cues that hold the music down while they last, and that a skip fades. */
export const LONG = ['tease', 'feature', 'summary', 'prize', 'tier'];

export interface Playing {
  name: string;
  start: number;
}

const MOST_PLAYING = 12;
const MOST_AT_ONCE = 4;
/** Seconds within which two cues are heard as one. */
const AT_ONCE = 0.025;

/** Whether a cue may start. One long frame raises many, and they would only add up to a bang. */
export function admits(playing: Playing[], name: string, now: number): boolean {
  const fresh = playing.filter(({ start }) => now - start < AT_ONCE);
  return fresh.every((cue) => cue.name !== name) && (LONG.includes(name) || fresh.length < MOST_AT_ONCE);
}

/** The cue that makes room for another: one fanfare gives way to the next, and the oldest short cue to any. */
export function displaced<Sounding extends Playing>(playing: Sounding[], name: string): Sounding | undefined {
  const rival = LONG.includes(name) ? playing.find((cue) => LONG.includes(cue.name)) : undefined;
  return (
    rival ?? (playing.length < MOST_PLAYING ? undefined : playing.find((cue) => !LONG.includes(cue.name)))
  );
}
