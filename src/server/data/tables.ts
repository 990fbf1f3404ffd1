import type { Kysely } from 'kysely';

export interface PlayerRow {
  id: string;
  /** SHA-256. The token itself is never stored. */
  token_hash: string;
  balance: number;
  topped_up: number;
  /** The number of the last round. */
  rounds: number;
  expires_at: number;
  /** When the last round was dealt, in any game. */
  last_spin_at: number;
}

/** An Idempotency-Key that has done its one job. The key of a round is in the round's own row. */
export interface UsedKeyRow {
  player_id: string;
  purpose: 'cancellation' | 'top-up';
  request_key: string;
}

export interface RoundRow {
  player_id: string;
  number: number;
  request_key: string;
  game_id: string;
  math_hash: string;
  mode: string;
  bet: number;
  stake: number;
  payout: number;
  balance_after: number;
  dealt_at: number;
  /** JSON, as `writeEvents` makes it. */
  events: string;
  cursor: number;
  shown: 0 | 1;
}

export interface MathVersionRow {
  game_id: string;
  math_hash: string;
  /** JSON. It never changes. */
  math: string;
  /** JSON: the file hash, theme and figures, which can change while the math does not. */
  details: string;
}

export interface Tables {
  players: PlayerRow;
  rounds: RoundRow;
  used_keys: UsedKeyRow;
  math_versions: MathVersionRow;
  active_math: Pick<MathVersionRow, 'game_id' | 'math_hash'>;
  kysely_migration: { name: string; timestamp: string };
}

export type Database = Kysely<Tables>;
