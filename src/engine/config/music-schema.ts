import { z } from 'zod';
import { decimal, whole } from './fields.ts';

const MELODIC = [
  'harp',
  'bell',
  'vibes',
  'keys',
  'flute',
  'brass',
  'choir',
  'pad',
  'bass',
  'chant',
  'marble',
  'ringer',
  'beep',
] as const;
const PERCUSSION = [
  'timpani',
  'anvil',
  'coin',
  'drum',
  'snare',
  'hat',
  'cymbal',
  'click',
  'knock',
  'slab',
  'iron',
  'gong',
  'clink',
  'clunk',
  'ratchet',
  'tray',
] as const;
const EFFECTS = [
  'whoosh',
  'riser',
  'zap',
  'thunder',
  'crack',
  'wind',
  'rubble',
  'bellows',
  'steam',
  'chain',
  'motor',
] as const;
export const INSTRUMENTS = [...MELODIC, ...PERCUSSION, ...EFFECTS] as const;
const MOST = { bars: 32, steps: 16, parts: 12, characters: 1200 };
const DEGREE = '(1?[1-9]|10|2[0-2])[#b]?';
const STEP = new RegExp(`^([.x-]|${DEGREE}(\\+${DEGREE}){0,3})$`);
const CHORDS = `expected 1 to ${MOST.bars} degrees from 1 to 7, one for each bar, such as "1 6 4 5"`;

export function stepFault(steps: string[]): string | undefined {
  const wrong = steps.find((step) => !STEP.test(step));
  return (
    wrong &&
    `has "${wrong}". A step is a degree from 1 to 22 (5, 4#, 7b), up to four joined by +, x for a hit, - to hold or . to rest`
  );
}

function faultIn(notes: string): string | undefined {
  const bars = notes.split('|').map((bar) => bar.match(/\S+/g) ?? []);
  if (bars.length > MOST.bars) return `has ${bars.length} bars, and the limit is ${MOST.bars}`;
  for (const [index, steps] of bars.entries()) {
    if (steps.length === 0 || steps.length > MOST.steps) {
      return `bar ${index + 1} has ${steps.length} steps. A bar has 1 to ${MOST.steps}; a silent one is "."`;
    }
    const fault = stepFault(steps);
    if (fault) return `bar ${index + 1} ${fault}`;
  }
  return undefined;
}

const instrument = z.enum(INSTRUMENTS);
const tempo = decimal.min(40).max(200);

const part = z
  .strictObject({
    /** What plays the part in the base game, and what plays it in a feature. */
    base: instrument.optional(),
    feature: instrument.optional(),
    notes: z
      .string('expected quoted steps such as "1 3 5 -"')
      .max(MOST.characters)
      .superRefine((notes, context) => {
        const fault = faultIn(notes);
        if (fault) context.addIssue(fault);
      }),
    /** Whether degrees count from the root of each bar's chord, and not from the key. */
    follow: z.boolean().optional(),
    octave: whole.min(1).max(6).optional(),
    gain: decimal.min(0).max(1).optional(),
    pan: decimal.min(-1).max(1).optional(),
  })
  .refine(({ base, feature }) => base || feature, 'has no instrument. Give it "base", "feature" or both');

export const musicSchema = z.strictObject({
  key: z.string().regex(/^[A-G][#b]? (major|minor)$/, 'expected a key such as "D minor" or "Bb major"'),
  tempo,
  featureTempo: tempo.optional(),
  /** How late an off-beat comes, as a fraction of half a beat. */
  swing: decimal.min(0).max(0.5).optional(),
  /** What plays the tunes of wins in the default kit. */
  chime: z.enum(MELODIC).optional(),
  chords: z.string(CHORDS).regex(new RegExp(`^[1-7]( +[1-7]){0,${MOST.bars - 1}}$`), CHORDS),
  parts: z.array(part).max(MOST.parts),
});

export type Music = z.infer<typeof musicSchema>;
export type Instrument = z.infer<typeof instrument>;
