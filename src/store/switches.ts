/** What an operator can turn off, or insist on. The names are those of Stake Engine's `jurisdiction`. */
export const FLAGS = [
  'disabledAutoplay',
  'disabledTurbo',
  'disabledSuperTurbo',
  'disabledSlamstop',
  'disabledBuyFeature',
  'disabledFullscreen',
  'disabledSpacebar',
  'displayNetPosition',
  'displaySessionTimer',
  'displayRTP',
] as const;

export interface Switches extends Partial<Record<(typeof FLAGS)[number], boolean>> {
  /** Milliseconds from one spin until the next may start. */
  minimumRoundDuration?: number;
}

/** Each source can only tighten the others. */
export function strictest(...sources: Switches[]): Switches {
  return {
    ...Object.fromEntries(FLAGS.map((flag) => [flag, sources.some((source) => source[flag])])),
    minimumRoundDuration: Math.max(0, ...sources.map((source) => source.minimumRoundDuration ?? 0)),
  };
}
