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
}

export type Patch = Instrument | 'click' | 'knock' | 'whoosh' | 'riser' | 'zap' | 'thunder';

const wave = 'sawtooth';
const held = true;

function noise(gain: number, decay: number, ...filter: NonNullable<Layer['filter']>): Layer {
  return { wave: 'noise', gain, decay, filter };
}

export const PATCHES: Record<Patch, Layer[]> = {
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
  thunder: [noise(0.7, 1.6, 'lowpass', 5000, 160, 0.5)],
};
