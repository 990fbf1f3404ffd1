import * as z from 'zod/mini';
import { wire } from './events.ts';

/** The rules of math made elsewhere that its books can bear out. The help has a sentence for each. */
export type ForeignRule =
  | 'paysOnLines'
  | 'paysByWays'
  | 'paysByClusters'
  | 'paysAnywhere'
  | 'paysOffTable'
  | 'wildsJoinSeveral'
  | 'wildsMultiplyLines'
  | 'wildsAddUp'
  | 'wildsCountAsCells'
  | 'wildsExpand'
  | 'wildsPayAsLanded'
  | 'wildsStay'
  | 'wildsRedraw'
  | 'winnersTumble'
  | 'symbolsMultiplySpin'
  | 'runningMultiplier'
  | 'multiplierRestarts'
  | 'tumblesRaiseMultiplier'
  | 'spotsMultiply'
  | 'spotsRiseByOne'
  | 'unseenFactors'
  | 'scattersTrigger'
  | 'scattersRetrigger'
  | 'prizesReset'
  | 'prizesArePaid';

const spinsByCount = z.record(z.string(), wire.whole);

/** What a survey of the books found. */
export const shownByBooks = z.object({
  /** Each `ForeignRule` that some book shows, and that none goes against. */
  rules: z.array(z.string()),
  /** By symbol, the multipliers that it was seen with. A prize symbol has its prizes, in bets. */
  values: z.record(z.string(), z.array(wire.amount)),
  /** The free spins that each count of scatters was always seen to start, and to add. */
  spins: spinsByCount,
  more_spins: spinsByCount,
  /** The number that every round of respins was seen to start with. */
  respins: z.optional(wire.whole),
});

export type ShownByBooks = z.infer<typeof shownByBooks>;
