import { expect, test } from 'vitest';
import { shownBalance } from '../../src/store/state.ts';
import { memoryHost, openClient, settled, shipped } from '../support/client.ts';
import { CROWN } from '../support/games.ts';

async function played(rounds, forcing) {
  const [host, dealt] = [memoryHost(), []];
  const { getState } = await openClient(shipped(CROWN), host, forcing, dealt);
  for (let count = 0; count < rounds; count++) {
    await getState().spin();
    getState().seek(Number.POSITIVE_INFINITY);
  }
  const history = async () => {
    getState().openDialog('history');
    await settled();
    return getState().history;
  };
  return { getState, host, dealt, history };
}

test('history has the last 100 rounds, newest first', async () => {
  const { dealt, history } = await played(105, { seed: 2 });
  expect((await history()).map(({ round }) => round)).toEqual(dealt.slice(5).reverse());
});

test('the round on screen is not listed, since its line would give its win away', async () => {
  const { getState, history } = await played(2, { seed: 2 });
  await getState().spin();
  expect(await history()).toHaveLength(2);
});

test('a replay shows the old round at its own bet, moves no money, and gives the screen back', async () => {
  const { getState, host, history } = await played(1, { scenario: 'big-win', seed: 1 });
  const won = getState().view;
  getState().stepBet(1);
  await getState().spin();
  getState().seek(Number.POSITIVE_INFINITY);
  const [, old] = await history();
  const { view, viewBet, win, balance, net } = getState();
  const stored = new Map(host.items);

  getState().startReplay(old);
  expect(shownBalance(getState())).toBe(balance);
  while (getState().showing) getState().skip();
  expect(getState()).toMatchObject({ view: won, viewBet: 1e6, win: old.payout, balance, net });
  await settled();
  expect(host.items).toEqual(stored);

  getState().closeReplay();
  expect(getState()).toMatchObject({ view, viewBet, win, replay: null, phase: 'idle' });
});

test('a paid round cannot be interrupted by a replay', async () => {
  const { getState, history } = await played(1, { seed: 2 });
  const [old] = await history();
  await getState().spin();
  getState().startReplay(old);
  expect(getState().replay).toBeNull();
  expect(getState().showing.ticket.id).not.toBe(old.id);
});
