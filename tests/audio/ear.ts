/** Runs in a page before its scripts. Taps whatever is sent to the speakers, as `window.ear`. */
export function wearEar(): void {
  const { connect } = AudioNode.prototype;
  const { stop } = AudioScheduledSourceNode.prototype;
  const stops = new Map<AudioScheduledSourceNode, number>();
  const samples = new Float32Array(32_768);
  let tap: AnalyserNode | undefined;

  const ear = {
    context: undefined as BaseAudioContext | undefined,
    loudest: 0,
    /** The peak of the last 0.7 s. A context that has stopped makes no sound. */
    level(): number {
      if (tap?.context.state !== 'running') return 0;
      tap.getFloatTimeDomainData(samples);
      return samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0);
    },
    /** The gain of the last node before the speakers. */
    gain: (): number | undefined => undefined,
    /** Seconds until the last note that is scheduled stops. */
    left: (): number => Math.max(0, ...stops.values()) - (ear.context?.currentTime ?? 0),
  };
  window.ear = ear;

  AudioNode.prototype.connect = function (target, ...others) {
    if (target instanceof AudioDestinationNode) {
      tap = connect.call(this, new AnalyserNode(this.context, { fftSize: samples.length }));
      ear.context = this.context;
      ear.gain = () => this.gain.value;
    }
    return connect.call(this, target, ...others);
  };
  AudioScheduledSourceNode.prototype.stop = function (when = 0) {
    stops.set(this, when);
    stop.call(this, when);
  };
  setInterval(() => {
    ear.loudest = Math.max(ear.loudest, ear.level());
  }, 100);
}
