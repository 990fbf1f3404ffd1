import * as z from 'zod/mini';

/** Millionths. It may be past the safe integers. */
const money = z.number().check(z.nonnegative());
const bet = z.int().check(z.positive());
const id = z.union([z.number(), z.string()]);
const events = z.array(z.unknown());
const state = z.union([
  events,
  z.pipe(
    z.object({ events }),
    z.transform((wrapper) => wrapper.events),
  ),
]);

const balance = z.object({ amount: money, currency: z.string() });

const round = z.object({
  betID: z.nullish(id),
  roundID: z.nullish(id),
  amount: z.nullish(bet),
  payout: z.nullish(money),
  payoutMultiplier: z.nullish(money),
  active: z.nullish(z.boolean()),
  mode: z.nullish(z.string()),
  event: z.nullish(z.string()),
  // Events that cannot be read must not keep a win from being collected.
  state: z.catch(z.nullish(state), undefined),
});

const config = z.object({
  minBet: z.nullish(bet),
  maxBet: z.nullish(bet),
  stepBet: z.nullish(bet),
  betLevels: z.nullish(z.array(bet)),
  defaultBetLevel: z.nullish(money),
  jurisdiction: z.nullish(z.record(z.string(), z.unknown())),
});

export const authenticateReply = z.object({ balance, config, round: z.nullish(round) });
export const playReply = z.object({ balance, round });
export const balanceReply = z.object({ balance });
export const replayReply = z.object({ payoutMultiplier: money, costMultiplier: z.nullish(money), state });

export const errorReply = z.union([
  z.object({ error: z.string(), message: z.nullish(z.string()) }),
  z.pipe(
    z.object({
      status: z.object({
        statusCode: z.string().check(z.startsWith('ERR_')),
        statusMessage: z.nullish(z.string()),
      }),
    }),
    z.transform(({ status }) => ({ error: status.statusCode, message: status.statusMessage })),
  ),
]);

export type StakeRound = z.infer<typeof round>;
export type StakeConfig = z.infer<typeof config>;
export type Authenticated = z.infer<typeof authenticateReply>;
