import type { Instrument } from '../engine/config/music-schema.ts';
import { type Layer, PATCHES } from './patches.ts';

export interface Note {
  patch: Instrument;
  /** A MIDI note number. */
  pitch: number;
  at: number;
  length: number;
  gain: number;
  pan: number;
}

/** Plays a note `note.at` seconds after `from`, and returns its sources. When they end, it lets go of `output`. */
export type Synth = (note: Note, from: number, output: AudioNode) => AudioScheduledSourceNode[];

/** Decays after which a layer is 65 dB down, and can stop with no click. */
const TAIL = 1.5;
const MIDDLE_C = 261.6;

export function openSynth(context: BaseAudioContext): Synth {
  const { sampleRate } = context;
  const buffer = context.createBuffer(1, sampleRate * 2, sampleRate);
  buffer.getChannelData(0).forEach((_, index, samples) => {
    samples[index] = Math.random() * 2 - 1;
  });
  const amplifier = (gain: number): GainNode => new GainNode(context, { gain });
  const sweep = (value: AudioParam, from: number, to: number, start: number, seconds: number): void => {
    value.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
  };

  const playLayer = (
    layer: Layer,
    note: Note,
    start: number,
    output: AudioNode,
  ): AudioScheduledSourceNode[] => {
    const {
      wave,
      gain,
      decay,
      held,
      ratio = 1,
      detune,
      vibrato,
      bend,
      fm,
      filter,
      formants = [],
      rough,
    } = layer;
    const { length } = note;
    const frequency = 440 * 2 ** ((note.pitch - 69) / 12) * ratio;
    if (frequency > sampleRate * 0.4) return [];
    const attack = Math.min(layer.attack ?? 0.003, length);
    const release = start + (held ? length : attack);
    const end = release + decay * TAIL;

    const envelope = amplifier(0);
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain * note.gain * (detune ? 0.6 : 1), start + attack)
      .setTargetAtTime(0, release, decay / 5);
    envelope.connect(output);
    const sources: AudioScheduledSourceNode[] = [];
    const noise = (playbackRate = 1): AudioScheduledSourceNode => {
      const node = new AudioBufferSourceNode(context, { buffer, loop: true, playbackRate });
      node.start(start, Math.random());
      sources.push(node);
      return node;
    };

    let input: AudioNode = envelope;
    const prepend = (node: AudioNode): void => {
      node.connect(input);
      input = node;
    };
    if (rough) {
      const wobble = amplifier(0.8);
      noise(rough / sampleRate).connect(wobble.gain);
      prepend(wobble);
    }
    for (const formant of formants)
      prepend(new BiquadFilterNode(context, { type: 'peaking', frequency: formant, Q: 4, gain: 13 }));
    if (filter) {
      const [type, from, to = from, seconds = length] = filter;
      // By half as many semitones as the note, which keeps a long climb within hearing.
      const moved = (hertz: number): number =>
        Math.min(layer.tuned ? hertz * Math.sqrt(frequency / MIDDLE_C) : hertz, sampleRate * 0.45);
      const node = new BiquadFilterNode(context, { type, frequency: moved(from), Q: layer.resonance ?? 1.4 });
      // Working out a filter anew for every sample is the costliest thing that a note can do.
      node.frequency.automationRate = 'k-rate';
      sweep(node.frequency, moved(from), moved(to), start, seconds);
      prepend(node);
    }

    const oscillator = (options: OscillatorOptions): OscillatorNode => {
      const node = new OscillatorNode(context, options);
      node.start(start);
      sources.push(node);
      return node;
    };
    const sourceAt = (cents: number): AudioScheduledSourceNode => {
      if (wave === 'noise') return noise();
      const node = oscillator({ type: wave, frequency, detune: cents });
      if (bend) sweep(node.frequency, frequency * bend[0], frequency, start, bend[1]);
      if (vibrato)
        oscillator({ frequency: 4.7 + Math.random() })
          .connect(amplifier(vibrato))
          .connect(node.detune);
      if (fm) {
        // High notes get less, or their sidebands would fold back from above half the sample rate.
        const depth = amplifier(Math.min(frequency, 1000) * fm[0] * fm[1]);
        if (!held) depth.gain.setTargetAtTime(0, start, decay / 4);
        oscillator({ frequency: frequency * fm[0] })
          .connect(depth)
          .connect(node.frequency);
      }
      return node;
    };
    for (const cents of detune ? [-detune, detune] : [0]) sourceAt(cents).connect(input);
    for (const source of sources) source.stop(end);
    return sources;
  };

  return (note, from, output) => {
    // Strokes of a roll that kept exact time would add up at one pitch and cancel at the next.
    const start = from + note.at + Math.random() * 0.003;
    const panner = new StereoPannerNode(context, { pan: note.pan });
    const sources = PATCHES[note.patch].flatMap((layer) =>
      playLayer(layer, note, start + (layer.delay ?? 0), panner),
    );
    let left = sources.length;
    if (left > 0) panner.connect(output);
    for (const source of sources) source.onended = () => --left || panner.disconnect();
    return sources;
  };
}
