import * as z from 'zod/mini';
import { STARTING_BALANCE } from '../../engine/play-money.ts';

export const SAVE_FORMAT = 1;

const whole = z.int().check(z.nonnegative());

const storedRound = z.object({
  id: z.string(),
  game: z.string(),
  time: whole,
  bet: whole,
  stake: whole,
  payout: whole,
  /** Checked only when it is shown: a round that cannot be shown must not cost the player the wallet. */
  round: z.optional(z.unknown()),
});

const saveSchema = z.object({
  format: z.literal(SAVE_FORMAT),
  /** Rises with every write. */
  revision: whole,
  balance: whole,
  /** Settled rounds not yet shown to their end, at most one for each game. */
  unfinished: z.array(storedRound),
});

const laterSave = z.object({ format: z.int().check(z.gt(SAVE_FORMAT)) });

export type Save = z.infer<typeof saveSchema>;

export type StoredRound = z.infer<typeof storedRound>;

export function readStoredRound(data: unknown): StoredRound | undefined {
  return storedRound.safeParse(data).data;
}

export function newSave(): Save {
  return { format: SAVE_FORMAT, revision: 0, balance: STARTING_BALANCE, unfinished: [] };
}

export function parseSave(text: string): Save | 'damaged' | 'newer' {
  try {
    const data: unknown = JSON.parse(text);
    return saveSchema.safeParse(data).data ?? (laterSave.safeParse(data).success ? 'newer' : 'damaged');
  } catch {
    return 'damaged';
  }
}

/** How far a game's unfinished round has been shown; `cursor` is null once all of it has. */
export const progressSchema = z.object({ format: z.literal(1), id: z.string(), cursor: z.nullable(whole) });

export type Progress = z.infer<typeof progressSchema>;
