import { createDealer, type Dealer } from '../../engine/dealer.ts';
import type { Game } from '../../engine/game.ts';
import { type PublicConfig, publicConfig } from '../../engine/public-config.ts';
import type { Database } from './tables.ts';

export interface Version {
  game: Game;
  config: PublicConfig;
  /** From the platform's cryptographic source. */
  deal: Dealer;
}

export interface MathVersions {
  /** Stores a game's math unless that version is there already, and makes it the active one. */
  publish(game: Game): Promise<void>;
  /** Asks the database, since another instance may have published. */
  active(gameId: string): Promise<Version | undefined>;
  /** What `active` last gave. Settling checks it. */
  lastActive(gameId: string): Version | undefined;
  byHash(gameId: string, mathHash: string): Promise<Version | undefined>;
}

export function mathVersions(db: Database): MathVersions {
  const loaded = new Map<string, Version>();
  const actives = new Map<string, Version>();

  const byHash: MathVersions['byHash'] = async (id, mathHash) => {
    const key = `${mathHash} ${id}`;
    if (loaded.has(key)) return loaded.get(key);
    const row = await db
      .selectFrom('math_versions')
      .selectAll()
      .where('game_id', '=', id)
      .where('math_hash', '=', mathHash)
      .executeTakeFirst();
    if (!row) return undefined;
    const game: Game = { id, mathHash, math: JSON.parse(row.math), seeds: {}, ...JSON.parse(row.details) };
    loaded.set(key, { game, config: publicConfig(game), deal: createDealer(game) });
    return loaded.get(key);
  };

  return {
    byHash,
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

    async publish({ id: game_id, mathHash: math_hash, math, fileHash, theme, figures }) {
      const details = JSON.stringify({ fileHash, theme, figures });
      await db
        .insertInto('math_versions')
        .values({ game_id, math_hash, math: JSON.stringify(math), details })
        .onConflict((conflict) => conflict.columns(['game_id', 'math_hash']).doUpdateSet({ details }))
        .execute();
      await db
        .insertInto('active_math')
        .values({ game_id, math_hash })
        .onConflict((conflict) => conflict.column('game_id').doUpdateSet({ math_hash }))
        .execute();
    },
  };
}
