import { type Layer, PATCHES, type Patch } from './patches.ts';

export interface Note {
  patch: Patch;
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
    const { wave, gain, decay, held, ratio = 1, detune, vibrato, bend, fm, filter } = layer;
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
    const panner = new StereoPannerNode(context, { pan: note.pan });
    envelope.connect(panner).connect(output);
    let input: AudioNode = envelope;
    if (filter) {
      const [type, from, to = from, seconds = length] = filter;
      const node = new BiquadFilterNode(context, { type, frequency: from, Q: 1.4 });
      // Working out a filter anew for every sample is the costliest thing that a note can do.
      node.frequency.automationRate = 'k-rate';
      sweep(node.frequency, from, to, start, seconds);
      node.connect(envelope);
      input = node;
    }

    const sources: AudioScheduledSourceNode[] = [];
    const oscillator = (options: OscillatorOptions): OscillatorNode => {
      const node = new OscillatorNode(context, options);
      node.start(start);
      sources.push(node);
      return node;
    };
    const sourceAt = (cents: number): AudioScheduledSourceNode => {
      if (wave === 'noise') {
        const node = new AudioBufferSourceNode(context, { buffer, loop: true });
        node.start(start, Math.random());
        sources.push(node);
        return node;
      }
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
    for (const cents of detune ? [-detune, detune] : [0]) {
      const source = sourceAt(cents);
      source.connect(input);
      source.onended = () => panner.disconnect();
    }
    for (const source of sources) source.stop(end);
    return sources;
  };

  return (note, from, output) =>
    PATCHES[note.patch].flatMap((layer) => playLayer(layer, note, from + note.at, output));
}
