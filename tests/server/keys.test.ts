import { sql } from 'kysely';
import { beforeAll, describe, expect, test } from 'vitest';
import { codeOf, DATABASES, newPlayer, startServer, withDatabase } from '../support/server.ts';

for (const database of DATABASES) {
  describe.skipIf(database.missing)(database.name, () => {
    let [db, server, twin] = [];
    beforeAll(async () => {
      db = await database.create();
      server = await startServer(db);
      twin = await startServer(db);
    });

    test('a cancelled key never plays, and binds no other player', async () => {
      const player = await newPlayer(server);
      for (const each of [server, twin])
        expect((await player.cancel('k', each)).body).toEqual({ balance: 1000e6, round: null });
      expect(codeOf(await player.spin({ key: 'k' }))).toEqual([409, 'key_cancelled']);
      expect((await player.get('session')).body.balance).toBe(1000e6);
      expect(codeOf(await player.cancel(''))).toEqual([400, 'bad_request']);
      expect((await (await newPlayer(server)).spin({ key: 'k' })).status).toBe(200);
    });

    test('cancelling a key that has played gives its round, and the present balance', async () => {
      const player = await newPlayer(server);
      const { balance, ...round } = (await player.spin({ key: 'k' })).body;
      await player.topUp();
      expect((await player.cancel('k')).body).toEqual({ balance: balance + 1000e6, round });
      expect((await player.spin({ key: 'k' })).body).toEqual({ balance, ...round });
    });

    test('a spin and its cancellation, racing on two instances, agree', async () => {
      const player = await newPlayer(server);
      let played = 0;
      for (let race = 0; race < 60; race++) {
        const key = `key ${race}`;
        const late = new Promise((go) => setTimeout(go, race % 6));
        const [cancelled, spun] = await Promise.all([
          player.cancel(key, twin),
          late.then(() => player.spin({ key })),
        ]);
        const { round } = cancelled.body;
        expect(spun.body.round_id ?? spun.body.error.code).toBe(round ? round.round_id : 'key_cancelled');
        if (round) played++;
      }
      expect((await player.get('rounds')).body.rounds).toHaveLength(played);
    });

    test('one key tops up once, and a top-up with no key always adds', async () => {
      const player = await newPlayer(server);
      const replies = await Promise.all([server, twin, server, twin].map((each) => player.topUp('k', each)));
      expect(replies.map(({ body }) => body)).toEqual(Array(4).fill({ balance: 2000e6 }));
      for (const balance of [3000e6, 4000e6]) expect((await player.topUp()).body).toEqual({ balance });
      expect((await player.topUp('k')).body).toEqual({ balance: 4000e6 });
    });

    test('a session cancels 10,000 keys at most, which are kept until it ends', async () => {
      const player = await newPlayer(server);
      const [id] = (await player.spin()).body.round_id.split('-');
      await withDatabase(db, (tables) =>
        sql`with recursive counted(n) as (select 1 union all select n + 1 from counted where n < 9999)
          insert into used_keys select ${id}, 'cancellation', 'old ' || n from counted`.execute(tables),
      );
      for (const [key, status] of [
        ['last', 200],
        ['over', 429],
        ['last', 200],
      ])
        expect((await player.cancel(key)).status).toBe(status);
      expect(codeOf(await player.spin({ key: 'old 1' }))).toEqual([409, 'key_cancelled']);

      const live = await newPlayer(server);
      await live.cancel('k');
      await withDatabase(db, (tables) =>
        tables.updateTable('players').set({ expires_at: 1 }).where('id', '=', id).execute(),
      );
      await startServer(db);
      const kept = (tables) =>
        tables.selectFrom('used_keys').selectAll().where('player_id', '=', id).execute();
      await expect.poll(async () => (await withDatabase(db, kept)).length, { timeout: 20_000 }).toBe(0);
      expect(codeOf(await live.spin({ key: 'k' }))).toEqual([409, 'key_cancelled']);
    });
  });
}
