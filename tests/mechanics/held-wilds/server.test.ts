import { expect, test } from 'vitest';
import { readRound } from '../../../src/engine/index.ts';
import { writeFolder } from '../../support/cli.ts';
import { filesOf, typesOf } from '../../support/games.ts';
import { newPlayer, SQLITE, startServer } from '../../support/server.ts';

test('a server settles a spin and its respin as one round, for one bet', async () => {
  const math = {
    board: { reels: 3, rows: 1 },
    cap: 100,
    pay: 'lines',
    lines: [[0, 0, 0]],
    symbols: { A: { pays: { 3: 2 } }, W: { wild: true, respins: true } },
  };
  const folder = writeFolder(filesOf(math, [['A'], ['W'], ['A']]), 'held');
  const player = await newPlayer(await startServer(await SQLITE.create(), folder));
  const { balance, spin } = (await player.spin({ game_id: 'held', bet: 1e6 })).body;
  const round = readRound({ game: 'held', mode: 'base', mathHash: '', payout: 400, events: spin.events });
  expect(typesOf(round)).toEqual(['board', 'wins', 'wildRespin', 'wildsHeld', 'board', 'wins', 'end']);
  expect([spin.payout, balance]).toEqual([4e6, 1003e6]);
});
