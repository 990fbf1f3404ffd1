import * as z from 'zod/mini';

// What the reference server and the adapter say to each other. In a reply, a field beyond the few that play needs
// is optional, so that a smaller server can stand in.

const whole = z.int().check(z.nonnegative());
const described = <Schema extends z.ZodMiniType>(schema: Schema, description: string): Schema =>
  schema.check(z.describe(description));
const money = described(whole, 'Millionths of the currency unit');
const currency = described(z.string().check(z.regex(/^[A-Z]{3}$/)), 'ISO 4217. XXX is play money');
export const nameText = z.string().check(z.minLength(1), z.maxLength(200), z.regex(/^\P{Cc}*$/u));

export const idempotencyKey = z.string().check(z.regex(/^[ -~]{1,255}$/));
export const tokenText = z.string().check(z.regex(/^[!-~]{1,2000}$/));

const wireWin = z.object({
  type: described(z.string(), 'As in the wins event'),
  symbol: z.string(),
  line: z.optional(whole),
  cells: z.array(z.object({ col: whole, row: whole })),
  multiplier: described(
    z.number(),
    'Of the line bet for a line win, and otherwise of the total bet. Not for display',
  ),
  payout: described(whole, 'The multiplier times the total bet, as money. Never add these up'),
});

const spin = z.object({
  payout: described(whole, 'The only total of the round, as money'),
  // The adapter never reads these, so a list that it cannot understand must not void a paid round.
  wins: described(z.catch(z.array(wireWin), []), 'For reports. The client shows the events'),
  events: described(
    z.array(z.unknown()),
    'RoundEvent objects. One that cannot be shown does not void the round',
  ),
});

const roundDetails = {
  format: described(z.optional(z.int()), 'It is 2 in a round that states its unit'),
  unit: described(
    z.optional(z.int().check(z.positive())),
    'How many of the amounts in the events make one bet. Without it, 100',
  ),
  game_id: z.string(),
  math_hash: z.string(),
  mode: z.string(),
  bet: money,
  stake: described(whole, "The bet times the mode's cost, in millionths of the currency unit"),
  time: described(whole, 'Milliseconds since 1970'),
};

export const roundReply = z.object({ round_id: z.string(), ...roundDetails, spin });
export const roundsReply = z.object({ rounds: described(z.array(roundReply), 'Newest first') });

export const spinRequest = z.strictObject({
  game_id: nameText,
  bet: money,
  mode: described(z.optional(nameText), "The name of one of the config's modes. Without it, base"),
  math_hash: described(z.optional(nameText), 'The spin is refused if this is not the active version'),
});

export const spinReply = z.object({
  round_id: z.string(),
  balance: described(whole, 'As money, just after this round'),
  ...z.partial(z.object(roundDetails)).shape,
  spin,
});

export const newSessionReply = z.object({ token: tokenText, balance: money, currency });

export const sessionReply = z.object({
  balance: money,
  currency,
  bets: described(z.optional(z.array(money).check(z.minLength(1))), 'Those of the game in game_id'),
  default_bet: z.optional(money),
  can_top_up: z.optional(z.boolean()),
  switches: described(
    z.optional(z.record(z.string(), z.union([z.boolean(), whole]))),
    "The operator's switches. A client adds them to its own",
  ),
  next_spin_in: described(z.optional(whole), 'Milliseconds until minimumRoundDuration allows a spin'),
  round: described(
    z.nullish(z.extend(roundReply, { cursor: whole })),
    'The last round, unless it has been shown',
  ),
});

export const progressRequest = z.strictObject({
  cursor: described(z.optional(whole.check(z.lte(1_000_000))), 'The event reached. It never goes back'),
  shown: z.optional(z.literal(true)),
});

export const cancellationReply = z.object({
  balance: money,
  round: described(
    z.nullable(roundReply),
    'The round that the key had already played. If null, it played none and never will',
  ),
});

export const balanceReply = z.object({ balance: money });
export const healthReply = z.object({ status: z.literal('ok') });

export const ERROR_STATUS = {
  bad_request: 400,
  bad_token: 401,
  insufficient_funds: 402,
  origin_not_allowed: 403,
  mode_disabled: 403,
  not_found: 404,
  key_cancelled: 409,
  key_reused: 409,
  math_changed: 409,
  body_too_large: 413,
  too_many_requests: 429,
  too_soon: 429,
  server_error: 500,
  unavailable: 503,
} as const;

export const errorReply = z.object({ error: z.object({ code: z.string(), message: z.string() }) });

export type ErrorCode = keyof typeof ERROR_STATUS;
export type WireWin = z.infer<typeof wireWin>;
export type WireRound = z.infer<typeof roundReply>;
export type SpinRequest = z.infer<typeof spinRequest>;
export type WireSpinReply = z.infer<typeof spinReply>;
export type SessionReply = z.infer<typeof sessionReply>;
export type Progress = z.infer<typeof progressRequest>;
