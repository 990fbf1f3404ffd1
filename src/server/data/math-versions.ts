import { type BetLadder, betLadder } from '../../engine/bets.ts';
import { createDealer, type Dealer } from '../../engine/dealer.ts';
import type { Game } from '../../engine/game.ts';
import { unitIn } from '../../engine/money.ts';
import { type PublicConfig, publicConfig } from '../../engine/public-config.ts';
import type { Database } from './tables.ts';

export interface MathVersion {
  game: Game;
  config: PublicConfig;
  ladder: BetLadder;
  /** From the platform's cryptographic source. */
  deal: Dealer;
}

export interface MathVersions {
  /** Asks the database, since another instance may have published. */
  active(gameId: string): Promise<MathVersion | undefined>;
  /** What `active` last gave. Settling checks it. */
  lastActive(gameId: string): MathVersion | undefined;
  /** Asks the database, since the figures and theme can change. */
  byHash(gameId: string, mathHash: string): Promise<MathVersion | undefined>;
  /** The number of paylines, which cannot. */
  lineCount(gameId: string, mathHash: string): Promise<number>;
}

const keyOf = (id: string, mathHash: string): string => `${mathHash} ${id}`;

export function mathVersions(db: Database): MathVersions {
  const loaded = new Map<string, MathVersion & { details: string }>();
  const actives = new Map<string, MathVersion>();

  const byHash: MathVersions['byHash'] = async (id, mathHash) => {
    const key = keyOf(id, mathHash);
    const row = await db
      .selectFrom('math_versions')
      .selectAll()
      .where('game_id', '=', id)
      .where('math_hash', '=', mathHash)
      .executeTakeFirst();
    if (!row) return undefined;
    if (loaded.get(key)?.details === row.details) return loaded.get(key);
    const game: Game = { id, mathHash, math: JSON.parse(row.math), seeds: {}, ...JSON.parse(row.details) };
    const config = publicConfig(game);
    const ladder = betLadder(unitIn(config));
    loaded.set(key, { game, config, ladder, deal: createDealer(game), details: row.details });
    return loaded.get(key);
  };

  return {
    byHash,
    lineCount: async (id, mathHash) =>
      (loaded.get(keyOf(id, mathHash)) ?? (await byHash(id, mathHash)))?.config.lines.length ?? 0,
    lastActive: (id) => actives.get(id),

    async active(id) {
      const row = await db
        .selectFrom('active_math')
        .select('math_hash')
        .where('game_id', '=', id)
        .executeTakeFirst();
      const version = row && (await byHash(id, row.math_hash));
      if (version) actives.set(id, version);
      return version;
    },
  };
}

/** Stores a game's math unless that version is there already, and replaces its figures and theme. */
export async function storeVersion(db: Database, game: Game): Promise<void> {
  const { id: game_id, mathHash: math_hash, math, fileHash, theme, figures } = game;
  const details = JSON.stringify({ fileHash, theme, figures });
  await db
    .insertInto('math_versions')
    .values({ game_id, math_hash, math: JSON.stringify(math), details })
    .onConflict((conflict) => conflict.columns(['game_id', 'math_hash']).doUpdateSet({ details }))
    .execute();
}

/** Stores a version, and makes it the active one. */
export async function publish(transaction: Database, game: Game): Promise<void> {
  await storeVersion(transaction, game);
  await transaction
    .insertInto('active_math')
    .values({ game_id: game.id, math_hash: game.mathHash })
    .onConflict((conflict) => conflict.column('game_id').doUpdateSet({ math_hash: game.mathHash }))
    .execute();
}
