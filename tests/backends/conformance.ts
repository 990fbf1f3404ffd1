import { expect, test } from 'vitest';
import { toMoney } from '../../src/engine/index.ts';
import { openGameStore } from '../../src/store/game-store.ts';
import { shownBalance } from '../../src/store/state.ts';
import { shipped } from '../support/client.ts';
import { CROWN, EMBER, FRUITS } from '../support/games.ts';

/**
 * What every backend must do. `newWallet(game)` resolves with a function that makes a backend on that wallet, as
 * each page load does. `lacks` names what its protocol cannot do: 'resume', 'cursor' or 'history over a reload'.
 */
export function conformance(newWallet, { lacks = [], games = [FRUITS, CROWN, EMBER] } = {}) {
  const open = async (load) => {
    const backend = await load();
    const heard = [];
    const session = await backend.open({ notify: (notice) => heard.push(notice), balanceChanged() {} });
    return { backend, session, heard };
  };
  const spinUntil = async ({ backend, session }, mode, wanted) => {
    for (;;) {
      const reply = await backend.spin(session.bets[0], mode);
      if (wanted(reply.ticket)) return reply;
      await backend.markShown(reply.ticket.id);
    }
  };
  const featured = games.find((game) => game !== FRUITS);

  test.each(games)('%s opens with its paytable, a bet ladder and nothing to resume', async (game) => {
    const { session, heard } = await open(await newWallet(game));
    expect(session.config).toMatchObject({ game_id: game, math_hash: shipped(game).mathHash });
    expect(session.bets).toEqual(session.bets.toSorted((a, b) => a - b));
    expect([session.bets.includes(session.defaultBet), session.unfinished, heard]).toEqual([
      true,
      undefined,
      [],
    ]);
  });

  test.each(games)('%s: through the store, the balance is its start less stakes plus wins', async (game) => {
    const load = await newWallet(game);
    const backend = await load();
    const store = await openGameStore(backend, { wait() {} });
    const { start, spin, seek, config, settings } = store.getState();
    let expected = store.getState().balance;
    start();
    for (const { name, cost } of [...config.modes, ...Array(12).fill(config.modes[0])]) {
      await spin(name);
      const { ticket, round } = store.getState().showing;
      expected -= settings.bet * cost;
      expect([shownBalance(store.getState()), ticket.payout]).toEqual([
        expected,
        toMoney(round.events.at(-1).payout, settings.bet),
      ]);
      seek(Number.POSITIVE_INFINITY);
      await backend.markShown(ticket.id);
      expected += ticket.payout;
      expect(store.getState()).toMatchObject({
        phase: 'idle',
        balance: expected,
        win: ticket.payout,
        notices: [],
      });
    }
    expect((await open(load)).session.balance).toBe(expected);
  });

  test('a stake above the balance is refused, and moves nothing', async () => {
    const { backend, session } = await open(await newWallet(featured));
    expect(await backend.spin(session.bets.at(-1), 'buy')).toMatchObject({
      refused: { kind: 'tooLittleMoney' },
      balance: session.balance,
    });
  });

  test.skipIf(lacks.includes('resume'))(
    'a win that a reload cuts off is resumed, and paid once',
    async () => {
      const load = await newWallet(featured);
      const first = await open(load);
      const { ticket, balance } = await spinUntil(first, 'buy', ({ payout }) => payout > 0);
      const cursor = ticket.round.events.findLastIndex(({ type }) => type === 'board' || type === 'respin');
      await first.backend.bookmark(ticket.id, cursor);

      const second = await open(load);
      const { id, bet, stake, payout, round } = ticket;
      expect(second.session).toMatchObject({
        balance,
        unfinished: {
          ticket: { id, bet, stake, payout, round },
          cursor: lacks.includes('cursor') ? 0 : cursor,
        },
      });
      await second.backend.markShown(id);
      const { session } = await open(load);
      expect([session.balance, session.unfinished]).toEqual([balance, undefined]);
    },
  );

  test('a round that was never marked as shown does not block the next, nor lose its win', async () => {
    const opened = await open(await newWallet(featured));
    const { balance } = await spinUntil(opened, 'buy', ({ payout }) => payout > 0);
    const next = await opened.backend.spin(opened.session.bets[0], 'base');
    expect(next.balance).toBe(balance - next.ticket.stake + next.ticket.payout);
  });

  test('history has the rounds, newest first', async () => {
    const load = await newWallet(featured);
    const { backend, session } = await open(load);
    const tickets = [];
    for (const bet of session.bets.slice(0, 3)) {
      const { id, stake, payout, round } = (await backend.spin(bet, 'base')).ticket;
      tickets.unshift({ id, bet, stake, payout, round });
      await backend.markShown(id);
    }
    const reader = lacks.includes('history over a reload') ? backend : (await open(load)).backend;
    expect(await reader.history()).toMatchObject(tickets);
  });
}
