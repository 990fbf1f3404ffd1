export const MAJOR = [0, 2, 4, 5, 7, 9, 11];
const MINOR = [0, 2, 3, 5, 7, 8, 10];

export interface Key {
  /** Semitones above C. */
  tonic: number;
  scale: number[];
  /** The MIDI note, near middle C, of the major key that has the same notes. Cues are written in that key. */
  home: number;
}

/** Semitones above the tonic of a step of a scale. Step 0 is the tonic. */
export function semitones(scale: number[], step: number): number {
  const octave = Math.floor(step / scale.length);
  return 12 * octave + (scale[step - octave * scale.length] ?? 0);
}

export function accidental(text: string): number {
  return Number(text.includes('#')) - Number(text.includes('b'));
}

export function readKey(name: string): Key {
  const tonic = semitones(MAJOR, 'CDEFGAB'.indexOf(name.charAt(0))) + accidental(name);
  const minor = name.endsWith('minor');
  return { tonic, scale: minor ? MINOR : MAJOR, home: 56 + ((tonic + (minor ? 7 : 4)) % 12) };
}
