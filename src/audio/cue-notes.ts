import type { Music } from '../engine/config/music-schema.ts';
import type { Cue, CueName } from '../store/cues.ts';
import { MAJOR, readKey, semitones } from './key.ts';
import type { Patch } from './patches.ts';
import type { Note } from './synth.ts';

const PENTATONIC = [0, 2, 4, 7, 9];
const TRIAD = [0, 4, 7];

/** The notes of a cue, timed in seconds. Pitches below are semitones above the key's `home`. */
export function notesOfCue({ name, level }: Cue, { key, chime = 'bell' }: Music, turbo: boolean): Note[] {
  const { home } = readKey(key);
  const notes: Note[] = [];
  const play = (patch: Patch, pitch: number, gain: number, at = 0, pan = 0, length = 0.2): void => {
    notes.push({ patch, pitch: home + pitch, gain, at, pan, length });
  };
  /** Climbs a scale from left to right. */
  const run = (
    patch: Patch,
    scale: number[],
    from: number,
    count: number,
    gap: number,
    gain: number,
    at = 0,
  ): void => {
    for (let step = 0; step < count; step++) {
      play(patch, semitones(scale, from + step), gain, at + step * gap, (step + 0.5) / count - 0.5);
    }
  };
  /** A triad on a step of the major scale, over its root. */
  const chord = (step: number, at: number, length: number): void => {
    for (const voice of [-7, 0, 2, 4])
      play('brass', semitones(MAJOR, step + voice), 0.85, at, voice / 14, length);
  };
  const climax = (step: number, at: number, length: number, coins: number): void => {
    chord(step, at, length);
    play('timpani', semitones(MAJOR, step % 7) - 24, 0.7, at);
    play('cymbal', 0, 0.9, at, 0.3);
    for (const voice of [7, 9, 11, 14])
      play(chime, semitones(MAJOR, (step % 7) + voice), 0.6, at + (voice - 7) * 0.04);
    for (let coin = 0; coin < coins; coin++) {
      play(
        'coin',
        semitones(PENTATONIC, 10 + ((coin * 3) % 7)),
        0.6 - coin * 0.02,
        at + 0.1 + coin * 0.08,
        coin % 2 ? 0.7 : -0.7,
      );
    }
  };
  const rung = Math.min(level, 10);
  const rise = semitones(PENTATONIC, rung);
  // Coins and ticks come in long runs, so they climb by smaller steps.
  const creep = semitones(MAJOR, Math.min(level, 21));
  const across = Math.min(level, 5) * 0.2 - 0.45;

  const sounds: Record<CueName, () => void> = {
    spin() {
      play('click', -5, 0.6);
      play('whoosh', 0, 0.7, 0, 0, 0.35);
      run('harp', PENTATONIC, -2, 4, 0.04, 0.22);
    },
    reelStop() {
      play('drum', -22, 0.45, 0, across);
      play('knock', rise + 7, 0.9, 0, across);
    },
    trigger() {
      play('bell', rise + 12, 1.1);
      play('brass', rise, 0.7);
      play('timpani', -17, 0.45);
      run('coin', PENTATONIC, rung + 6, 3, 0.06, 0.5, 0.06);
    },
    tease() {
      const length = turbo ? 0.45 : 0.95;
      play('riser', 7, 1, 0, 0, length);
      for (let at = 0; at < length; at += 0.075) play('timpani', -17, 0.1 + (0.15 * at) / length, at);
    },
    smallWin: () => play('vibes', rise + 7, 0.65),
    win() {
      run(chime, PENTATONIC, rung + 3, 4, 0.07, 0.55);
      play('harp', rise - 12, 0.55);
      play('coin', semitones(PENTATONIC, rung + 8), 0.6, 0.28);
    },
    burst() {
      play('snare', rise - 5, 0.6);
      play('cymbal', 0, 0.3);
      run('coin', PENTATONIC, rung + 7, 4, 0.025, 0.6);
    },
    land() {
      play('drum', -17, 0.25, 0, across);
      play('knock', rise + 12, 0.55, 0, across);
    },
    fly() {
      play('whoosh', 0, 0.8, 0, -across, 0.25);
      play('flute', rise + 12, 0.9, 0, across, 0.12);
    },
    add() {
      play('coin', creep + 7, 1);
      play('vibes', creep + 7, 0.45, 0.04);
    },
    strike() {
      play('thunder', 0, 0.9);
      play('timpani', -24, 0.9);
      play('anvil', 12, 0.8);
      chord(0, 0, 0.18);
    },
    feature() {
      run('harp', PENTATONIC, 0, 10, 0.05, 0.5);
      chord(3, 0, 0.1);
      chord(3, 0.15, 0.1);
      chord(4, 0.3, 0.24);
      climax(7, 0.6, 1, 6);
    },
    summary() {
      run(chime, TRIAD, 0, 5, 0.09, 0.6);
      chord(3, 0, 0.4);
      climax(0, 0.45, 0.9, 10);
    },
    jackpot() {
      [0, 0, 0, 3, 4].forEach((step, index) => {
        chord(step, Math.max(index * 0.13, index * 0.26 - 0.39), index < 3 ? 0.09 : 0.2);
      });
      play('thunder', 0, 0.6);
      run('bell', TRIAD, 2, 6, 0.14, 0.7);
      climax(7, 0.92, 1.3, 18);
    },
    tier() {
      const step = [0, 3, 4, 7, 10][level] ?? 11;
      chord(step, 0, 0.1);
      climax(step, 0.16, 0.8, 4 + Math.min(level, 5) * 2);
    },
    count: () => play('coin', creep + 12, 0.95, 0, level % 2 ? 0.25 : -0.25),
    lock() {
      play('anvil', creep, 1.3);
      play('drum', -22, 0.5);
      play('coin', creep + 12, 0.6, 0.05);
    },
    reset: () => run('vibes', TRIAD, 3, 3, 0.07, 0.55),
    flip() {
      play('whoosh', 0, 0.4, 0, 0, 0.1);
      play('click', rise + 7, 0.6, 0.06);
      play('harp', rise + 12, 0.8, 0.09);
    },
    grow() {
      play('thunder', 0, 0.5);
      play('riser', -5, 1, 0, 0, 0.6);
      run('brass', TRIAD, -3, 5, 0.12, 0.7);
      play('anvil', 0, 1, 0.6);
      play('timpani', -24, 0.8, 0.6);
    },
    drop: () => sounds.spin(),
    wild: () => sounds.flip(),
    coin: () => sounds.add(),
    multiplier: () => sounds.zap(),
    transition: () => sounds.grow(),
    reveal: () => sounds.reset(),
    retrigger: () => sounds.reset(),
    total: () => sounds.strike(),
    zap: () => play('zap', rise + 7, 1.5, 0, across),
  };
  sounds[name]();
  return notes;
}
