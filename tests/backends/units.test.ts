import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { mapStorage } from '../../scripts/faults/fault-run.mjs';
import { httpBackend } from '../../src/backends/http/http-backend.ts';
import { offeredBets } from '../../src/backends/http/offered-bets.ts';
import { openRgsBackend } from '../../src/backends/open-rgs/open-rgs-backend.ts';
import { publicConfig, SeededRandom } from '../../src/engine/index.ts';
import { openRgsMath, openRgsMode } from '../../src/open-rgs/index.ts';
import { writeFolder } from '../support/cli.ts';
import { creditsWon, NINE_LINE_RTP, nineLineFiles, nineLines } from '../support/nine-lines.ts';
import { openRgsServer } from '../support/open-rgs-server.ts';
import { codeOf, DATABASES, newPlayer, startServer } from '../support/server.ts';

const QUIET = { notify() {}, balanceChanged() {} };
const CENT = 10_000;

/** Plays at a cent a credit, and holds every ticket and the balance to the paytable. */
async function playNineCents(backend, session) {
  let { balance } = session;
  const tickets = [];
  for (let spin = 0; spin < 30; spin++) {
    const reply = await backend.spin(9 * CENT, 'base');
    const credits = creditsWon(reply.ticket.round.events);
    balance += (credits - 9) * CENT;
    expect(reply).toMatchObject({
      balance,
      ticket: { payout: credits * CENT, round: { format: 2, unit: 900, payout: credits * 100 } },
    });
    await backend.markShown(reply.ticket.id);
    tickets.unshift(reply.ticket);
  }
  expect(tickets.some(({ payout }) => payout > 0)).toBe(true);
  return tickets;
}

for (const database of DATABASES) {
  test.skipIf(database.missing)(
    `on ${database.name}, a round keeps its unit when the game changes its own`,
    async () => {
      const [place, storage] = [await database.create(), mapStorage()];
      const first = await startServer(place, writeFolder(nineLineFiles(), 'nine'));
      const open = async ({ url }, options) => {
        const backend = httpBackend({
          server: new URL(url),
          game: 'nine',
          storage,
          tabStorage: mapStorage(),
          ...options,
        });
        return [backend, await backend.open(QUIET)];
      };
      const [backend, session] = await open(first);
      expect(session.bets.slice(0, 4)).toEqual([9, 18, 45, 90].map((cents) => cents * CENT));
      const tickets = await playNineCents(backend, session);
      const refused = await (await newPlayer(first)).spin({ game_id: 'nine', bet: 100 * CENT });
      expect(codeOf(refused)).toEqual([400, 'bad_request']);
      expect(refused.body.error.message).toContain('expected one of 90000, 180000,');

      await startServer(place, writeFolder(nineLineFiles({ credits: 10 }), 'nine'));
      const [later, { config, defaultBet }] = await open(first);
      expect([config.unit, defaultBet]).toEqual([undefined, 100 * CENT]);
      expect(await later.history()).toEqual(tickets.map((ticket) => ({ ...ticket, hasOtherMath: true })));
      const [, replay] = await open(first, { round: tickets[0].id });
      expect([replay.config.unit, replay.replayOnly]).toEqual([900, tickets[0]]);
    },
  );
}

test('on a server that lists no bets, credits are whole coins of its currency', () => {
  const { bets, defaultBet } = offeredBets({ currency: 'JPY' }, 900);
  expect([...bets.slice(0, 3), defaultBet]).toEqual([9e6, 18e6, 45e6, 90e6]);
});

describe('open-rgs', () => {
  const measured = (change) => ({ ...nineLines(change), figures: { base: { rtp: NINE_LINE_RTP } } });
  async function open(bets, resumable = false) {
    const base = openRgsMode(measured(), { resumable, random: new SeededRandom(1) });
    const server = await openRgsServer({ base }, { bets });
    onTestFinished(server.close);
    const backend = openRgsBackend(publicConfig(nineLines()), {
      sid: 'me',
      connect: () => new WebSocket(server.url),
    });
    return [backend, await backend.open(QUIET)];
  }

  test.each([false, true])('pays to the credit, at the bets that fit (resumable: %s)', async (resumable) => {
    const [backend, session] = await open([10, 9, 50, 100, 90], resumable);
    expect(session).toMatchObject({ bets: [9 * CENT, 90 * CENT], defaultBet: 90 * CENT });
    await playNineCents(backend, session);
  });

  test('a server with no bet that fits is refused', async () => {
    await expect(open([10, 20, 50, 100])).rejects.toThrow('such as 0.09, 0.18, 0.45, 0.9.');
  });

  test('an open round is paid in its own unit by later math', () => {
    const [fine, plain] = [{}, { credits: 10 }].map((change) =>
      openRgsMath(measured(change), { resumable: true, random: new SeededRandom(1) }),
    );
    for (let round = 0; round < 10; round++) {
      const [one, other] = [fine.open(), plain.open()];
      expect(plain.close(one.state).multiplier).toBeCloseTo(creditsWon(one.ops) / 9, 12);
      expect(fine.close(other.state).multiplier).toBeCloseTo(creditsWon(other.ops) / 10, 12);
    }
  });
});
