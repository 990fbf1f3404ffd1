import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { DEFAULT_MUSIC } from '../../src/audio/bed.ts';
import { notesOfCue } from '../../src/audio/cue-notes.ts';
import { DEFAULT_KIT } from '../../src/audio/default-kit.ts';
import { mechanicsOf } from '../../src/engine/config/mechanic.ts';
import { soundsSchema } from '../../src/engine/config/sound-schema.ts';
import { themeSchema } from '../../src/engine/config/theme-schema.ts';
import { shipped } from '../support/client.ts';
import { CUES, cue, GAMES, KITS, TOP_LEVELS } from './repertoire.ts';

const endOf = (notes) => Math.max(...notes.map(({ at, length }) => at + length));

describe('the schema', () => {
  test('accepts every kit, and the example in the manual', () => {
    const [, example] = /```yaml\n(sounds:.*?)```/s.exec(readFileSync('docs/sound.md', 'utf8'));
    const own = Object.fromEntries(
      CUES.flatMap((name) => (cue(name).sound ? [[name, cue(name).sound.voices]] : [])),
    );
    for (const { sounds } of [
      { sounds: { ...DEFAULT_KIT, ...own } },
      parse(example),
      ...Object.values(GAMES),
    ])
      expect(soundsSchema().parse(sounds)).toEqual(sounds);
  });

  const win = (voice) => ({ win: [{ play: 'bell', ...voice }] });
  test.each([
    ['', 'wins', { wins: [] }],
    ['win', 'a list of voices', { win: 'bell' }],
    ['win', 'more than 10 voices', { win: Array(11).fill({ play: 'bell' }) }],
    ['win', 'up to 300 notes', win({ notes: '1+3+5', length: [1, 5], every: 0.05 })],
    ['win.0.play', 'marble', win({ play: 'kazoo' })],
    ['win.0.notes', 'has "23"', win({ notes: '1 23' })],
    ['win.0.notes', 'has 0 steps', win({ notes: ' ' })],
    ['win.0.notes', 'has 33 steps', win({ notes: 'x '.repeat(33) })],
    ['win.0.notes', 'expected quoted steps', win({ notes: 5 })],
    ['win.0.length', 'from 0.02 to 5', win({ length: 500 })],
    ['win.0.gain', 'from 0 to 2', win({ gain: '0,5' })],
    ['win.0.gain', 'or a pair', win({ gain: [0, 1, 2] })],
    ['win.0.every', '0.03', win({ every: 0, length: 1 })],
    ['win.0.rise', 'scale, or a whole number', win({ rise: 'up' })],
  ])('refuses "%s" with: %s', (path, words, sounds) => {
    const [issue] = soundsSchema().safeParse(sounds).error.issues;
    expect(issue.path.join('.')).toBe(path);
    expect(issue.message).toContain(words);
  });
});

describe('a voice', () => {
  function read(field, voice, level = 0, turbo = false) {
    const soundtrack = { music: DEFAULT_MUSIC, sounds: { tier: [{ play: 'bell', ...voice }] } };
    const notes = notesOfCue({ name: 'tier', level }, soundtrack, turbo);
    return notes.map((note) => Number(note[field].toFixed(3)));
  }

  test('climbs the scale with the level, or moves by semitones', () => {
    expect(read('pitch', { notes: '1+3 4# x', octave: 5 })).toEqual([72, 76, 78, 72]);
    expect(read('pitch', { notes: '1 3' }, 1)).toEqual([62, 65]);
    expect(read('pitch', { notes: '1 3', rise: -2 }, 2)).toEqual([56, 60]);
  });

  test('shares its length among its steps, or repeats them to fill it', () => {
    const tune = { notes: '1 - . 5', at: 0.5, length: 2 };
    expect([read('at', tune), read('length', tune)].flat()).toEqual([0.5, 2, 1, 0.5]);
    expect(read('pitch', { notes: '1 5', length: 0.3, every: 0.1 })).toEqual([60, 67, 60]);
  });

  test('in turbo a tune is faster, and a roll is shorter at the same pace', () => {
    expect(read('at', { notes: '1 5', at: 1.1, length: 2.2 }, 0, true)).toEqual([0.5, 1]);
    expect(read('at', { length: 0.66, every: 0.1 }, 0, true)).toEqual([0, 0.1, 0.2]);
  });

  test('grows from the first of a pair to the second, swells, and joins at its level', () => {
    expect([0, 1, 5, 9].flatMap((level) => read('gain', { gain: [0.5, 1] }, level))).toEqual([
      0.5, 0.6, 1, 1,
    ]);
    expect(read('gain', { notes: 'x x x', gain: 0.2, swell: 3 })).toEqual([0.2, 0.4, 0.6]);
    expect([1, 2].map((level) => read('at', { from: 2 }, level))).toEqual([[], [0]]);
  });

  test('a loose one is uneven, and starts on time', () => {
    const times = read('at', { length: 1, every: 0.1, loose: true });
    expect(times[0]).toBe(0);
    expect(new Set(times.slice(1).map((at, index) => (at - times[index]).toFixed(3))).size).toBeGreaterThan(
      5,
    );
  });
});

describe('the default kit', () => {
  const patches = (name, theme) => notesOfCue(cue(name), theme, false).map(({ patch }) => patch);

  test('plays only the cues that a theme leaves out', () => {
    const theme = { music: DEFAULT_MUSIC, sounds: { win: [{ play: 'gong' }], spin: [] } };
    expect(['win', 'spin', 'count'].map((name) => patches(name, theme))).toEqual([['gong'], [], ['coin']]);
  });

  test.each(Object.keys(GAMES))('gives %s of release 8c50ca9 every cue, and its own chime', (id) => {
    const theme = themeSchema().parse(
      parse(readFileSync(`tests/release/pins/8c50ca9/games/${id}/theme.yaml`, 'utf8')),
    );
    for (const name of CUES) expect(patches(name, theme), name).not.toEqual([]);
    expect(patches('win', theme)).toContain(theme.music.chime);
  });
});

test.each(Object.keys(GAMES))(
  '%s has its own sound for the core’s cues and its mechanics’, and no other',
  (id) => {
    const own = mechanicsOf(shipped(id).math).flatMap(({ cues = [] }) => cues);
    expect(Object.keys(GAMES[id].sounds).sort()).toEqual([...Object.keys(DEFAULT_KIT), ...own].sort());
  },
);

describe.each(Object.entries(KITS))('the kit of %s', (_, soundtrack) => {
  const notes = (name, level = 0) => notesOfCue(cue(name, level), soundtrack, false);
  const levels = (name) => Array.from({ length: TOP_LEVELS[name] + 1 }, (_, level) => notes(name, level));
  const expectRise = (values, name) =>
    expect(values, name).toEqual([...new Set(values)].sort((a, b) => a - b));

  test('has notes that can be played, and holds above the top level', () => {
    for (const name of CUES) {
      expect(notes(name, 500), name).toEqual(notes(name, TOP_LEVELS[name]));
      for (const { pitch, gain, at, pan } of levels(name).flat()) {
        expect(pitch > 24 && pitch < 124 && gain > 0 && at >= 0 && Math.abs(pan) <= 1, name).toBe(true);
      }
    }
  });

  test('rises at each level', () => {
    for (const name of CUES)
      expectRise(
        levels(name).map((played) => Math.max(...played.map(({ pitch }) => pitch))),
        name,
      );
  });

  test('each tier and jackpot lasts longer and has more notes than the one before', () => {
    for (const [name, least, most] of [
      ['tier', 1.2, 4],
      ['prize', 1.5, 3.2],
    ]) {
      const ends = levels(name).map(endOf);
      expectRise(ends, name);
      expectRise(
        levels(name).map(({ length }) => length),
        name,
      );
      expect(Math.abs(ends[0] - least), name).toBeLessThan(0.35);
      expect(Math.abs(ends.at(-1) - most), name).toBeLessThan(0.35);
    }
  });

  test('keeps time with the picture', () => {
    expect(endOf(notes('tease'))).toBeCloseTo(0.95, 1);
    expect(endOf([...notes('win', 10), ...notes('burst', 10)])).toBeLessThan(0.5);
    expect(notes('transition').map(({ at }) => at)).toContain(0.55);
  });
});
