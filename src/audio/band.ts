import type { Music } from '../engine/config/music-schema.ts';
import type { Cue, CueName } from '../store/cues.ts';
import { openBed } from './bed.ts';
import { notesOfCue } from './cue-notes.ts';
import { openMixer } from './mixer.ts';
import type { Variant } from './score.ts';
import { openSynth } from './synth.ts';
import { admits, displaced, LONG, type Voice } from './voices.ts';

export interface Band {
  play(cue: Cue, turbo: boolean): void;
  /** Schedules the next of the music. */
  tick(variant: Variant): void;
  fade(chosen: (name: CueName) => boolean): void;
  setVolume(volume: number): void;
}

interface Sounding extends Voice {
  fader: GainNode;
  sources: AudioScheduledSourceNode[];
}

/** Seconds. A note that starts in the past loses its attack, and clicks. */
const LEAD = 0.015;
const FADE = 0.25;

/** The music and the cues of one game, on one context. */
export function openBand(context: BaseAudioContext, music: Music): Band {
  const mixer = openMixer(context);
  const synth = openSynth(context);
  const bed = openBed(music, (note, from) => synth(note, from, mixer.music));
  let voices: Sounding[] = [];

  const fadeOut = (voice: Sounding): void => {
    const now = context.currentTime;
    voice.fader.gain.setTargetAtTime(0, now, FADE / 8);
    for (const source of voice.sources) source.stop(now + FADE);
    if (voice.name in LONG) mixer.duck(now);
    voices = voices.filter((each) => each !== voice);
  };

  return {
    play(cue, turbo) {
      const { name } = cue;
      const start = context.currentTime;
      if (!admits(voices, name, start)) return;
      const old = displaced(voices, name);
      if (old) fadeOut(old);

      const fader = new GainNode(context);
      fader.connect(mixer.effects);
      const sources = notesOfCue(cue, music, turbo).flatMap((note) => synth(note, start + LEAD, fader));
      const voice = { name, start, fader, sources };
      let left = sources.length;
      for (const source of sources) {
        source.addEventListener('ended', () => {
          if (--left > 0) return;
          fader.disconnect();
          voices = voices.filter((each) => each !== voice);
        });
      }
      voices.push(voice);
      const ducking = LONG[name];
      if (ducking) mixer.duck(start + ducking);
    },
    tick: (variant) => bed(context.currentTime, variant),
    fade: (chosen) => voices.filter(({ name }) => chosen(name)).forEach(fadeOut),
    setVolume: mixer.setVolume,
  };
}
