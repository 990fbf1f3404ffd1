import { SESSION_MS } from './players.ts';
import type { Database, RoundRow } from './tables.ts';
import { isCancelled } from './used-keys.ts';

export type DealtRound = Omit<
  RoundRow,
  'player_id' | 'number' | 'balance_after' | 'dealt_at' | 'cursor' | 'shown'
>;

class RepeatedKey extends Error {}

/**
 * Takes the stake, stores the round and pays it, in one transaction. Resolves with nothing, and changes nothing,
 * unless the token is live, the balance is enough, the math is the active one, the key is new, and the last
 * round is at least `paceMs` old.
 * The update comes first because it locks the wallet, which puts one player's rounds in order on any instance.
 */
export async function settle(
  db: Database,
  tokenHash: string,
  dealt: DealtRound,
  paceMs: number,
): Promise<RoundRow | undefined> {
  const { stake, payout, request_key, game_id, math_hash } = dealt;
  try {
    return await db.transaction().execute(async (transaction) => {
      const dealt_at = Date.now();
      const wallet = await transaction
        .updateTable('players')
        .set((row) => ({
          balance: row('balance', '+', payout - stake),
          rounds: row('rounds', '+', 1),
          expires_at: dealt_at + SESSION_MS,
          last_spin_at: dealt_at,
        }))
        .where('token_hash', '=', tokenHash)
        .where('expires_at', '>', dealt_at)
        .where('balance', '>=', stake)
        .$if(paceMs > 0, (update) => update.where('last_spin_at', '<=', dealt_at - paceMs))
        .where(({ exists, selectFrom }) =>
          exists(
            selectFrom('active_math')
              .select('game_id')
              .where('game_id', '=', game_id)
              .where('math_hash', '=', math_hash),
          ),
        )
        .returning(['id', 'balance', 'rounds'])
        .executeTakeFirst();
      if (!wallet) return undefined;
      // In a statement of its own: the update cannot see a cancellation that it had to wait for.
      if (await isCancelled(transaction, wallet.id, request_key)) throw new RepeatedKey();
      const round: RoundRow = {
        ...dealt,
        dealt_at,
        player_id: wallet.id,
        number: wallet.rounds,
        balance_after: wallet.balance,
        cursor: 0,
        shown: 0,
      };
      const { numInsertedOrUpdatedRows } = await transaction
        .insertInto('rounds')
        .values(round)
        .onConflict((conflict) => conflict.columns(['player_id', 'request_key']).doNothing())
        .executeTakeFirstOrThrow();
      if (!numInsertedOrUpdatedRows) throw new RepeatedKey();
      return round;
    });
  } catch (error) {
    if (error instanceof RepeatedKey) return undefined;
    throw error;
  }
}
