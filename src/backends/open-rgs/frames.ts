import { decode, encode } from '@msgpack/msgpack';
import * as z from 'zod/mini';

/** A request's opcode. Its reply's is the next, except that PONG is the one before PING. */
export const REQUESTS = { init: 0x01, spin: 0x03, open: 0x05, close: 0x09 } as const;
export const PING = 0xfe;
export const PONG = 0xfd;
export const ERROR = 0xff;

const fields = z.record(z.string(), z.unknown());

export interface Frame {
  opcode: number;
  fields: z.infer<typeof fields>;
}

export function encodeFrame({ opcode, fields: map }: Frame): Uint8Array<ArrayBuffer> {
  return new Uint8Array([opcode, ...encode(map)]);
}

/** One opcode byte and one MessagePack map. A lone opcode has an empty map. */
export function decodeFrame(bytes: Uint8Array): Frame {
  const [opcode] = bytes;
  if (opcode === undefined) throw new Error('The frame is empty.');
  return { opcode, fields: bytes.length > 1 ? fields.parse(decode(bytes.subarray(1))) : {} };
}

// Money is in the currency's minor unit. An optional field may come as nil.

const minor = z.number().check(z.nonnegative());
const bet = z.int().check(z.positive());
const ops = z.array(z.unknown());
const awaiting = z.nullish(z.object({ type: z.string() }));

export const initReply = z.object({
  balance: minor,
  currency: z.string(),
  /** Our money is in millionths. */
  currencyDecimals: z.int().check(z.gte(0), z.lte(6)),
  allowedBets: z.array(bet).check(z.minLength(1)),
  defaultBetIndex: z.int(),
  modes: z.array(z.object({ id: z.string(), stakeMultiplier: z.number().check(z.positive()) })),
  resume: z.nullish(z.object({ roundId: z.string(), modeId: z.string(), bet, ops, awaiting })),
});
export const spinReply = z.object({
  roundId: z.string(),
  ops,
  balance: minor,
  bet,
  win: minor,
  promo: z.nullish(z.object({})),
});
export const openReply = z.object({ roundId: z.string(), ops, balance: minor, bet, awaiting });
export const closeReply = z.object({ roundId: z.string(), ops, balance: minor, win: minor });
export const errorReply = z.object({ code: z.string(), message: z.nullish(z.string()) });

export type InitReply = z.infer<typeof initReply>;
export type SpinResult = z.infer<typeof spinReply>;
export type OpenRound = NonNullable<InitReply['resume']>;
