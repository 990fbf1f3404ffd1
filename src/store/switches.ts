import { FLAGS, type Switches } from '../wire/switches.ts';

export { FLAGS, type Switches };

/** Each source can only tighten the others. */
export function strictest(...sources: Switches[]): Switches {
  return {
    ...Object.fromEntries(FLAGS.map((flag) => [flag, sources.some((source) => source[flag])])),
    minimumRoundDuration: Math.max(0, ...sources.map((source) => source.minimumRoundDuration ?? 0)),
  };
}
