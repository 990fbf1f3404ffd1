import * as z from 'zod/mini';
import { type EventsOf, type FieldsOf, wire } from '../../mechanic/rules.ts';

const { whole, positions } = wire;

/** The amount that a cash symbol carries. */
export const cellFields = { cash: z.optional(whole) };

export const events = () => ({
  /** Each of the `collectors` pays `amount`, which is the `sum` of the `cash` times any `factors`. */
  collect: {
    cash: positions,
    collectors: positions,
    sum: whole,
    factors: z.optional(z.array(z.object({ by: z.string(), factor: whole }))),
    amount: whole,
    ...wire.running,
  },
  /** These collectors join the trail, which then has `count`, and reach no step. */
  trail: { cells: positions, count: whole },
  /** The same for collectors that reach the step with this number, from 1. The spins that it adds follow as a `retrigger`. */
  trailStep: { cells: positions, count: whole, number: whole },
});

const amounts = z.array(wire.amount);
const step = z.object({ spins: z.optional(whole), multiplier: z.optional(whole) });

export const publicSchema = z.object({
  symbol: z.string(),
  collector: z.string(),
  values: amounts,
  free_values: z.optional(amounts),
  free_spins_only: z.boolean(),
  trail: z.optional(
    z.object({ every: whole.check(z.positive()), steps: z.array(step).check(z.minLength(1)) }),
  ),
});

export type PublicCollect = z.infer<typeof publicSchema>;
export type Trail = NonNullable<PublicCollect['trail']>;

declare module '../../mechanic/rules.ts' {
  interface Events extends EventsOf<typeof events> {}
  interface Cell extends FieldsOf<typeof cellFields> {}
  interface PublicFeatures {
    collect?: PublicCollect | undefined;
  }
}
