import { expect, test } from 'vitest';
import { memoryHost, openClient, settled, shipped } from '../support/client.ts';
import { FRUITS } from '../support/games.ts';
import { creditsWon, nineLines } from '../support/nine-lines.ts';

const toEnd = async ({ getState }) => {
  getState().seek(Number.POSITIVE_INFINITY);
  await settled();
};

test('a nine-line game pays and shows each win to the credit, and replays it so after the unit has changed', async () => {
  const [host, dealt] = [memoryHost(), []];
  const store = await openClient(nineLines(), host, { seed: 1 }, dealt);
  let balance = store.getState().balance;
  for (let spin = 0; spin < 20; spin++) {
    await store.getState().spin();
    await toEnd(store);
    const won = creditsWon(dealt[spin].events) * 100_000;
    balance += won - 900_000;
    expect(store.getState()).toMatchObject({ win: won, balance });
  }

  const { getState } = await openClient(nineLines({ credits: 10 }), host);
  expect(getState().config.unit).toBeUndefined();
  getState().openDialog('history');
  await settled();
  const ticket = getState().history.find(({ payout }) => payout > 0 && payout < 10e6);
  getState().startReplay(ticket);
  getState().seek(ticket.round.events.length - 1);
  expect(getState().win).toBe(creditsWon(ticket.round.events) * 100_000);
});

test.each([
  [nineLines(), 2e6, 1_800_000],
  [nineLines(), 10_000, 90_000],
  [shipped(FRUITS), 450_000, 400_000],
  [shipped(FRUITS), 2e6, 2e6],
])("a bet from another game comes down to this game's ladder (%#)", async (game, bet, expected) => {
  const { getState } = await openClient(game, memoryHost(), { seed: 1 }, [], { preferred: { bet } });
  expect(getState().settings.bet).toBe(expected);
});
