import * as z from 'zod/mini';
import type { MathFile } from './config/math-schema.ts';
import { wire } from './events.ts';

// Format 1 of the public config gave some mechanics fields that every game's config has, empty or not.
// They are kept here for its readers. Any other mechanic's part lies under `features`, and only where it is used.

const ids = z.array(z.string());
const payouts = z.record(z.string(), wire.pays);
const MOST_LINES = 200;

export const FIXED_FIELDS = {
  beforeSymbols: { lines: z.array(z.array(wire.whole)).check(z.maxLength(MOST_LINES)) },
  afterSymbols: {
    jackpot_symbols: ids,
    jackpot_payouts: payouts,
    scatter_symbols: ids,
    scatter_payouts: z.optional(payouts),
  },
  foreign: {
    /** The symbol that starts free spins, by a rule that is not given. */
    scatter: z.optional(z.string()),
    /** Symbols that can carry a multiplier, of values that are not given. */
    multipliers: ids,
  },
};

export const FIXED_FEATURES = { tumble: z.boolean() };

/** What those fields hold in a game that uses none of their mechanics. */
export const UNUSED = {
  beforeSymbols: { lines: [] },
  afterSymbols: { jackpot_symbols: [], jackpot_payouts: {} },
  features: { tumble: false },
};

/** Format 1 did not say what a buy starts, since a game had one feature, and beside it only these. */
export function isOnlyFeature({ features = {} }: MathFile, feature: string | undefined): boolean {
  return Object.entries(features).every(
    ([name, settings]) => !settings || [feature, 'tumble', 'multipliers'].includes(name),
  );
}
