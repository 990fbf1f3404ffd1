import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from './tables.ts';

/** More than a long bonus round, so that a disk with room for the trial has room for a spin. */
const TRIAL_BYTES = 64 * 1024;
/** However often it is asked, a trial starts no sooner than this after the last. */
const GAP_MS = 100;

/** Writes to the tables that a spin writes to, takes it all out again, and commits. */
function trialWrite(db: Database): Promise<void> {
  const id = `health ${randomBytes(8).toString('hex')}`;
  return db.transaction().execute(async (transaction) => {
    await transaction.selectFrom('active_math').select('game_id').limit(1).execute();
    await transaction.selectFrom('used_keys').select('purpose').where('player_id', '=', id).execute();
    await transaction
      .insertInto('players')
      .values({ id, token_hash: id, balance: 0, topped_up: 0, rounds: 0, expires_at: 0, last_spin_at: 0 })
      .execute();
    const names = { player_id: id, request_key: id, game_id: '', math_hash: '', mode: '' };
    const numbers = { number: 0, bet: 0, stake: 0, payout: 0, balance_after: 0, dealt_at: 0, cursor: 0 };
    await transaction
      .insertInto('rounds')
      .values({ ...names, ...numbers, shown: 0, events: randomBytes(TRIAL_BYTES / 2).toString('hex') })
      .execute();
    await transaction.deleteFrom('rounds').where('player_id', '=', id).execute();
    await transaction.deleteFrom('players').where('id', '=', id).execute();
  });
}

/** The check rejects unless a spin could be settled. Callers share the next trial, so no answer is from before the question. */
export function healthCheck(db: Database): () => Promise<void> {
  let next: Promise<void> | undefined;
  let lastStart = -GAP_MS;
  return () => {
    next ??= sleep(Math.max(0, lastStart + GAP_MS - performance.now())).then(() => {
      next = undefined;
      lastStart = performance.now();
      return trialWrite(db);
    });
    return next;
  };
}
