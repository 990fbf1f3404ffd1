import type { Music } from '../engine/config/music-schema.ts';
import { accidental, readKey, semitones } from './key.ts';
import type { Note } from './synth.ts';

export const BEATS_IN_BAR = 4;
export type Variant = 'base' | 'feature';

export function stepsOf(text: string): string[] {
  return text.trim().split(/\s+/);
}

/** Steps of the scale above the tonic. A hit is the tonic. */
export function degreeOf(written: string): number {
  return (Number.parseInt(written, 10) || 1) - 1;
}

/** The notes of a bar, timed in beats. The chords and each part repeat at their own length. */
export function notesOfBar({ key, chords, parts, swing = 0 }: Music, variant: Variant, bar: number): Note[] {
  const { tonic, scale } = readKey(key);
  const roots = stepsOf(chords);
  // Chords on the fifth degree and above are taken from below, so that parts move by little.
  const root = ((Number(roots[bar % roots.length]) + 2) % 7) - 3;

  return parts.flatMap(({ [variant]: patch, notes, follow, octave = 4, gain = 0.7, pan = 0 }) => {
    if (!patch) return [];
    const bars = notes.split('|');
    const steps = stepsOf(bars[bar % bars.length] ?? '.');
    const beatOf = (index: number): number => {
      const beat = (index * BEATS_IN_BAR) / steps.length;
      return beat + swing * Math.min(beat % 1, 1 - (beat % 1));
    };
    return steps.flatMap((step, index) => {
      if (step === '.' || step === '-') return [];
      let next = index + 1;
      while (steps[next] === '-') next++;
      const at = beatOf(index);
      return step.split('+').map((degree, voice, { length: voices }) => ({
        patch,
        pitch:
          12 * (octave + 1) +
          tonic +
          semitones(scale, degreeOf(degree) + (follow ? root : 0)) +
          accidental(degree),
        at,
        length: beatOf(next) - at,
        gain: gain * (at % 1 ? 0.75 : 1),
        pan: pan + (1 - Math.abs(pan)) * ((2 * voice + 1) / voices - 1),
      }));
    });
  });
}
