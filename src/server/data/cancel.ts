import { Refusal } from '../refusal.ts';
import { lockPlayer } from './players.ts';
import { roundByKey } from './rounds.ts';
import type { Database, RoundRow } from './tables.ts';
import { countCancelled, useKey } from './used-keys.ts';

/** Past this a cancellation is refused, since forgetting an older key would let it play. */
export const MAX_CANCELLED = 10_000;

/** Finds the key's round, or makes sure that it never has one. `settle` takes the same lock, so one of them is first. */
export function cancel(
  db: Database,
  player_id: string,
  request_key: string,
): Promise<{ balance: number; round: RoundRow | undefined }> {
  return db.transaction().execute(async (transaction) => {
    const { balance } = await lockPlayer(transaction, player_id);
    const round = await roundByKey(transaction, player_id, request_key);
    const added = !round && (await useKey(transaction, { player_id, purpose: 'cancellation', request_key }));
    if (added && (await countCancelled(transaction, player_id)) > MAX_CANCELLED)
      throw new Refusal('too_many_requests', `A session may cancel ${MAX_CANCELLED} keys.`);
    return { balance, round };
  });
}
