import { z } from 'zod';
import { formatVersion } from './fields.ts';

const rate = z.number().min(0).max(1);

const figures = z.object({
  method: z.enum(['exact', 'simulated']),
  /** Of the mode's cost. */
  rtp: z.number().nonnegative(),
  /** It is 0 where the RTP is exact, even if the other figures are simulated. */
  standardError: z.number().nonnegative(),
  sigma: z.number().nonnegative(),
  hitRate: rate,
  featureRate: rate,
  /** The most that a round was seen to pay, in bets, and how often it does. */
  maxWin: z.number().nonnegative(),
  maxWinRate: rate,
  /** States enumerated, or rounds played. */
  rounds: z.int().positive(),
  seed: z.int().nonnegative().optional(),
});

/** `figures.json` */
export const figuresSchema = z.object({
  format: formatVersion(1),
  mathHash: z.string(),
  modes: z.record(z.string(), figures),
});

/** `scenarios.json` */
export const seedsSchema = z.object({
  format: formatVersion(1),
  mathHash: z.string(),
  seeds: z.record(z.string(), z.array(z.int().nonnegative())),
});

export type Figures = z.infer<typeof figures>;
export type FiguresFile = z.infer<typeof figuresSchema>;
export type SeedsFile = z.infer<typeof seedsSchema>;
