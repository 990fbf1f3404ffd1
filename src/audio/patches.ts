import type { Instrument } from '../engine/config/music-schema.ts';

/** One source of a patch. Times are seconds. */
export interface Layer {
  wave?: Exclude<OscillatorType, 'custom'> | 'noise';
  gain: number;
  /** To about -43 dB, from the end of the attack or, if `held`, of the note. */
  decay: number;
  attack?: number;
  held?: true;
  /** Of the note's frequency. */
  ratio?: number;
  /** Cents either side, for a pair of oscillators. */
  detune?: number;
  /** Cents. */
  vibrato?: number;
  /** The frequency starts at this multiple and settles. */
  bend?: [from: number, seconds: number];
  fm?: [ratio: number, index: number];
  /** In hertz. Without `seconds`, it sweeps over the length of the note. */
  filter?: [type: BiquadFilterType, from: number, to?: number, seconds?: number];
  /** The filter's Q. */
  resonance?: number;
  /** The filter moves with the note, from where it is at middle C. */
  tuned?: true;
  /** Resonances in hertz, which stay where they are whatever the note. */
  formants?: number[];
  /** How many times a second the level lurches at random: slowly for a rumble, quickly for a rattle. */
  rough?: number;
  /** After the note starts, for a bounce or an echo. */
  delay?: number;
}

const wave = 'sawtooth';
const held = true;
const tuned = true;

function noise(gain: number, decay: number, ...filter: NonNullable<Layer['filter']>): Layer {
  return { wave: 'noise', gain, decay, filter };
}

/** The partials of a struck body. */
function modes(...partials: [ratio: number, gain: number, decay: number][]): Layer[] {
  return partials.map(([ratio, gain, decay]) => ({ ratio, gain, decay, attack: 0.0015 }));
}

export const PATCHES: Record<Instrument, Layer[]> = {
  harp: [
    { gain: 0.2, decay: 1.5, fm: [1, 0.7] },
    { wave, gain: 0.1, decay: 0.7, filter: ['lowpass', 5000, 700, 0.25] },
  ],
  bell: [
    { gain: 0.18, decay: 1.5, fm: [3.5, 1.2] },
    { gain: 0.07, decay: 0.9, ratio: 2.004 },
  ],
  vibes: [
    { gain: 0.22, decay: 1.3, detune: 6 },
    { gain: 0.09, decay: 0.45, ratio: 4 },
    { gain: 0.03, decay: 0.08, ratio: 10 },
  ],
  keys: [
    { gain: 0.1, decay: 0.25, held, fm: [1, 1.6] },
    { gain: 0.04, decay: 0.5, fm: [7, 0.8] },
  ],
  flute: [
    { gain: 0.14, decay: 0.4, attack: 0.07, held, vibrato: 12, fm: [1, 0.9] },
    { ...noise(0.025, 0.5, 'bandpass', 2400), attack: 0.04 },
  ],
  brass: [
    {
      wave,
      gain: 0.13,
      decay: 0.3,
      attack: 0.03,
      held,
      detune: 7,
      vibrato: 6,
      filter: ['lowpass', 500, 2200, 0.07],
    },
    { wave, gain: 0.06, decay: 0.4, attack: 0.02, bend: [0.97, 0.05], filter: ['lowpass', 5500] },
  ],
  choir: [
    {
      wave,
      gain: 0.12,
      decay: 1.4,
      attack: 0.5,
      held,
      detune: 9,
      vibrato: 10,
      filter: ['bandpass', 520, 740],
    },
    { wave, gain: 0.06, decay: 1.2, attack: 0.7, held, vibrato: 16, filter: ['bandpass', 950, 1200] },
  ],
  pad: [{ wave, gain: 0.1, decay: 1.4, attack: 0.5, held, detune: 10, filter: ['lowpass', 350, 1000] }],
  bass: [
    { gain: 0.11, decay: 0.15, attack: 0.01, held },
    { wave, gain: 0.2, decay: 0.9, filter: ['lowpass', 1800, 450, 0.2] },
  ],
  timpani: [
    { gain: 0.4, decay: 1.4, bend: [1.12, 0.08] },
    { gain: 0.2, decay: 0.9, ratio: 1.5, fm: [1.32, 1.2] },
    noise(0.5, 0.2, 'lowpass', 900),
  ],
  anvil: [
    { gain: 0.13, decay: 0.9, fm: [2.76, 1.5] },
    { gain: 0.06, decay: 0.5, ratio: 5.4, detune: 8 },
    noise(0.25, 0.04, 'bandpass', 4000),
  ],
  coin: [
    { gain: 0.14, decay: 0.4, fm: [2.41, 0.9] },
    { gain: 0.05, decay: 0.2, ratio: 4, detune: 15 },
  ],
  drum: [{ gain: 0.5, decay: 0.35, bend: [2.6, 0.06] }, noise(0.45, 0.1, 'bandpass', 700, 250, 0.08)],
  snare: [noise(0.6, 0.24, 'bandpass', 2600), { gain: 0.16, decay: 0.1, bend: [1.5, 0.03] }],
  hat: [noise(0.36, 0.12, 'bandpass', 8000)],
  cymbal: [noise(0.16, 2, 'bandpass', 8000, 5000, 1.5), { gain: 0.015, decay: 1.2, ratio: 9, fm: [1.41, 3] }],
  click: [{ wave: 'triangle', gain: 0.22, decay: 0.08 }, noise(0.25, 0.025, 'bandpass', 2800)],
  // A phone's speaker plays little of a drum, so a landing has a wooden body above it.
  knock: [{ gain: 0.3, decay: 0.18, bend: [1.3, 0.02], fm: [1.47, 0.8] }, noise(0.5, 0.07, 'bandpass', 1500)],
  whoosh: [{ ...noise(0.4, 0.4, 'bandpass', 350, 3200), attack: 0.13 }],
  riser: [
    { ...noise(0.16, 0.2, 'bandpass', 400, 5000), attack: 9, held },
    {
      wave,
      gain: 0.12,
      decay: 0.2,
      attack: 9,
      held,
      detune: 14,
      vibrato: 30,
      bend: [0.5, 0.9],
      filter: ['lowpass', 500, 3500],
    },
  ],
  zap: [
    { wave, gain: 0.14, decay: 0.35, bend: [5, 0.08], fm: [0.5, 2], filter: ['lowpass', 6000] },
    noise(0.25, 0.2, 'bandpass', 7000, 1500, 0.15),
  ],
  // The air takes the highs first, so the roll darkens. Its middle band is what a phone plays.
  thunder: [
    { ...noise(1.3, 1.5, 'lowpass', 1800, 130, 0.5), attack: 0.012, held, rough: 16 },
    { ...noise(0.55, 1.3, 'bandpass', 900, 380, 0.8), attack: 0.05, held, rough: 27, delay: 0.07 },
  ],
  crack: [
    { ...noise(0.5, 0.3, 'bandpass', 5500, 1400, 0.16), attack: 0.001, resonance: 0.7, rough: 140 },
    { ...noise(0.35, 0.12, 'bandpass', 2600), rough: 200, delay: 0.045 },
  ],
  wind: [{ ...noise(0.9, 0.4, 'bandpass', 450, 1100), attack: 9, held, resonance: 6, tuned, rough: 9 }],
  // A choir's open "ah", quick enough for a cue. The third formant is the ring of trained voices.
  chant: [
    {
      wave,
      gain: 0.045,
      decay: 0.55,
      attack: 0.05,
      held,
      detune: 11,
      vibrato: 22,
      bend: [0.97, 0.07],
      filter: ['lowpass', 3200],
      formants: [750, 1150, 2850],
    },
  ],
  // A free bar rings at 1, 2.76 and 5.4 times its note, and stone damps it quickly.
  marble: [
    ...modes([1, 0.26, 0.42], [2.76, 0.11, 0.16], [5.4, 0.05, 0.06]),
    noise(0.2, 0.02, 'bandpass', 3200),
  ],
  slab: [
    { gain: 0.3, decay: 0.2, bend: [1.6, 0.03] },
    ...modes([2.76, 0.16, 0.11], [5.4, 0.1, 0.07]),
    { ...noise(0.6, 0.15, 'bandpass', 1100, 500, 0.1), rough: 120 },
  ],
  rubble: [{ ...noise(0.75, 0.4, 'bandpass', 2200, 800, 0.3), held, tuned, rough: 70 }],
  // A plate's partials lie close together and out of tune, and the upper ones are as strong as the note.
  iron: [
    ...modes([1, 0.13, 0.55], [1.59, 0.08, 0.4], [2.32, 0.1, 0.45], [3.87, 0.08, 0.3], [6.13, 0.06, 0.2]),
    noise(0.35, 0.035, 'bandpass', 2400),
  ],
  // Its upper partials bloom after the stroke.
  gong: [
    ...modes([1, 0.16, 2.2], [2.02, 0.1, 1.9], [2.93, 0.08, 1.6]),
    { gain: 0.09, decay: 1.7, attack: 0.12, ratio: 4.17, detune: 14, fm: [0.71, 1.4] },
  ],
  // A free disc rings at 1, 1.73 and 2.33 times its note. It bounces once.
  clink: [
    ...modes([1, 0.13, 0.3], [1.73, 0.07, 0.22], [2.33, 0.07, 0.18]),
    { gain: 0.05, decay: 0.12, ratio: 2.34, attack: 0.001, delay: 0.045 },
  ],
  // Air through a nozzle, and the fire that answers it.
  bellows: [
    { ...noise(0.6, 0.25, 'bandpass', 380, 950), attack: 9, held, resonance: 2, tuned },
    { ...noise(0.9, 0.5, 'lowpass', 160, 480), attack: 9, held, rough: 35 },
  ],
  steam: [{ ...noise(0.25, 0.35, 'bandpass', 6500, 4200), attack: 0.015, held }],
  chain: [
    { ...noise(0.8, 0.12, 'bandpass', 2300), held, resonance: 14, tuned, rough: 45 },
    { ...noise(0.6, 0.12, 'bandpass', 3900), held, resonance: 18, tuned, rough: 60 },
  ],
  // The pawl catches, and then the reel's weight reaches the cabinet.
  clunk: [
    noise(0.5, 0.02, 'bandpass', 3400),
    { wave: 'triangle', gain: 0.36, decay: 0.13, bend: [1.5, 0.02], delay: 0.018 },
    { ...noise(1.7, 0.1, 'bandpass', 850), resonance: 7, tuned, delay: 0.018 },
  ],
  ratchet: [{ ...noise(1.6, 0.04, 'bandpass', 1700), attack: 0.001, resonance: 6, tuned }],
  motor: [
    {
      wave,
      gain: 0.12,
      decay: 0.25,
      attack: 0.06,
      held,
      bend: [0.55, 0.25],
      filter: ['bandpass', 650],
      rough: 50,
    },
  ],
  // A steel dome is never quite round, so its note is a pair that beats.
  ringer: [
    { gain: 0.17, decay: 0.9, attack: 0.001, detune: 4 },
    ...modes([2.61, 0.08, 0.5], [4.83, 0.05, 0.25]),
  ],
  // A coin, and the hollow of the pressed steel that it falls into.
  tray: [
    ...modes([2, 0.08, 0.13], [4.66, 0.05, 0.09]),
    { ...noise(0.13, 0.17, 'lowpass', 5000), attack: 0.001, formants: [620, 1040, 1710] },
  ],
  beep: [{ wave: 'square', gain: 0.075, decay: 0.08, held, filter: ['lowpass', 3800] }],
};
