// `reelwright/testing/mechanic`: the checks that every mechanic must pass. docs/testing.md is its reference.
import '../mechanics/index.ts';
import { checkCap } from './cap-check.ts';
import { checkOptions, checkWords } from './help-checks.ts';
import { checkCoverage, checkRecording, checkRepeatable, checkWire } from './round-checks.ts';
import { checkShortcuts } from './shortcut-checks.ts';
import { checkSeeking, checkShotEnds } from './shot-checks.ts';
import { type ConformanceOptions, install, loadSubject, type Subject } from './subject.ts';

export type { ConformanceOptions } from './subject.ts';

export interface ConformanceCheck {
  name: string;
  /** Rejects with what is wrong, and the game and seed that show it. */
  run(): Promise<void>;
}

const CHECKS: [name: string, check: (subject: Subject) => void | Promise<void>][] = [
  ['the games deal each of its events', checkCoverage],
  ['a round depends on its seed alone', checkRepeatable],
  ['a round is the same with recording on and off', checkRecording],
  ['its shortcuts agree with plain play', checkShortcuts],
  ['rounds and configs reach a client whole', checkWire],
  ['the cap is held', checkCap],
  ['each shot ends on the next view', checkShotEnds],
  ['seeking works both ways', checkSeeking],
  ['it has words in every language', checkWords],
  ['the help explains each option', checkOptions],
];

/**
 * The checks of one mechanic, for any test runner. They need no browser. Run them one at a time: each registers the
 * mechanic in this thread, where it stays.
 *
 * @example
 * for (const { name, run } of conformanceChecks({ math, client, games: ['./game'] })) test(name, run);
 */
export function conformanceChecks(options: ConformanceOptions): ConformanceCheck[] {
  let subject: Promise<Subject> | undefined;
  return CHECKS.map(([name, check]) => ({
    name,
    async run() {
      install(options);
      subject ??= loadSubject(options);
      await check(await subject);
    },
  }));
}
