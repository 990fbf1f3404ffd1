import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { mapStorage } from '../../scripts/faults/fault-run.mjs';
import { gameServer } from '../../scripts/serve.mjs';
import { runOnThisThread } from '../../src/analysis/blocks.ts';
import { measureFigures } from '../../src/analysis/measure.ts';
import { httpBackend } from '../../src/backends/http/http-backend.ts';
import { openRgsBackend } from '../../src/backends/open-rgs/open-rgs-backend.ts';
import { replayBackend } from '../../src/backends/stake/replay-backend.ts';
import { stakeBackend } from '../../src/backends/stake/stake-backend.ts';
import { loadGame, publicConfig } from '../../src/engine/index.ts';
import { openRgsMode } from '../../src/open-rgs/index.ts';
import { foreignModes } from '../../src/stake/modes.ts';
import { output, writeFolder } from '../support/cli.ts';
import { modeFiles, modeGame } from '../support/mode-game.ts';
import { openRgsServer } from '../support/open-rgs-server.ts';
import { kept, operatorFile, SQLITE, startServer, temporaryFolder } from '../support/server.ts';

const figures = await measureFigures(
  modeGame(),
  { seed: 1, precision: { base: 0.01, buy: 0.01 } },
  runOnThisThread,
);
const files = { ...modeFiles(), 'figures.json': JSON.stringify(figures) };
const game = loadGame('modes', files);
const config = publicConfig(game);
const LISTENER = { notify() {}, balanceChanged() {} };
const NO_BUYS = { disabledBuyFeature: true };

/** At a bet of 0.10. */
const STAKES = { base: 100_000, ante: 125_000, buy: 600_000, long: 1_200_000, super: 1_750_000 };

async function expectTrueStakes(backend) {
  let { balance } = await backend.open(LISTENER);
  for (const [mode, stake] of Object.entries(STAKES)) {
    const { ticket, ...reply } = await backend.spin(100_000, mode);
    expect(ticket).toMatchObject({ bet: 100_000, stake, round: { mode } });
    balance += ticket.payout - stake;
    expect([reply.balance, ticket.payout]).toEqual([balance, ticket.round.payout * 1000]);
    await backend.markShown(ticket.id);
  }
}

async function playable(backend) {
  await backend.open(LISTENER);
  const played = [];
  for (const mode of Object.keys(STAKES)) {
    const { ticket } = await backend.spin(100_000, mode).catch(() => ({}));
    if (ticket) played.push(mode) && (await backend.markShown(ticket.id));
  }
  return played;
}

test('the reference server charges each mode exactly, and can forbid the buys alone', async () => {
  const folder = writeFolder(files, game.id);
  const client = async (...flags) => {
    const { url } = await startServer(await SQLITE.create(), folder, ...flags);
    return httpBackend({
      server: new URL(url),
      game: game.id,
      storage: mapStorage(),
      tabStorage: mapStorage(),
    });
  };
  await expectTrueStakes(await client());
  expect(await playable(await client('--operator', operatorFile(NO_BUYS)))).toEqual(['base', 'ante']);
});

test('an export has books for each mode, which are played and replayed at their cost', async () => {
  const out = temporaryFolder();
  const table = output('export', writeFolder(files, game.id), '--stake', out, '--books', '1000');
  for (const { rtp } of Object.values(figures.modes)) expect(table).toContain((100 * rtp).toFixed(2));
  const serve = async (...flags) =>
    new URL('/', (await kept(gameServer('unused', ['--stake', out, ...flags]))).url);
  const client = (server) => stakeBackend({ server, sessionID: 's', language: 'en', config });
  const server = await serve();
  await expectTrueStakes(client(server));
  expect(await playable(client(await serve('--operator', operatorFile(NO_BUYS))))).toEqual(['base', 'ante']);
  const book = { game: game.id, version: '1', mode: 'ANTE', event: '0' };
  const { replayOnly } = await replayBackend({
    server,
    config,
    book,
    amount: 100_000,
    currency: 'USD',
  }).open();
  expect(replayOnly).toMatchObject({ stake: 125_000, round: { mode: 'ante' } });
});

async function openRgsClient(modes) {
  const server = await openRgsServer(modes, { bets: [10, 20, 50, 100] });
  onTestFinished(server.close);
  return openRgsBackend(config, { sid: 'me', connect: () => new WebSocket(server.url) });
}

test('open-rgs plays each mode by its name', async () => {
  const modes = Object.keys(STAKES).map((mode) => [mode, openRgsMode(game, { mode })]);
  await expectTrueStakes(await openRgsClient(Object.fromEntries(modes)));
});

test('an open-rgs mode of another name is known by its cost, unless two have that cost', async () => {
  const [base, ante, long] = ['base', 'ante', 'long'].map((mode) => openRgsMode(game, { mode }));
  const backend = await openRgsClient({ default: base, boost: ante, one: long, other: long });
  expect((await backend.open(LISTENER)).config.modes.map(({ name }) => name)).toEqual(['base', 'ante']);
});

test("foreign modes keep their names, and a dear one is confirmed whatever its makers' flag", () => {
  const { offered, theirs } = foreignModes({
    normal: { cost: 1, max_win: 5000 },
    bonus: { cost: 200, buyBonus: true, max_win: 5000 },
    superspin: { cost: 50, buyBonus: false, max_win: 2000 },
    base: { cost: 1.5, max_win: 5000 },
  });
  expect(offered.map(({ name, kind }) => [name, kind, theirs[name].name, theirs[name].max_win])).toEqual([
    ['base', undefined, 'normal', undefined],
    ['base mode', 'ante', 'base', undefined],
    ['superspin', 'buy', 'superspin', 2000],
    ['buy', undefined, 'bonus', undefined],
  ]);
});
