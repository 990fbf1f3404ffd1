import { expect, test } from 'vitest';
import { shownNet } from '../../src/store/state.ts';
import { strictest } from '../../src/store/switches.ts';
import { memoryHost, openClient, settled, shipped, timers } from '../support/client.ts';
import { CROWN } from '../support/games.ts';

const PLAN = { rounds: 10, lossLimit: 1000e6, winLimit: null, stopOnFeature: false };

async function restricted(switches, preferred) {
  const dealt = [];
  const { pass, ...clock } = timers();
  const options = { switches, preferred, ...clock };
  const { getState } = await openClient(shipped(CROWN), memoryHost(), { seed: 5 }, dealt, options);
  return { getState, dealt, pass };
}

test('the store refuses autoplay and the buy mode, whatever the controls show', async () => {
  const { getState, dealt } = await restricted({ disabledAutoplay: true, disabledBuyFeature: true });
  getState().startAutoplay(PLAN);
  await getState().spin('buy');
  expect(dealt).toEqual([]);
  await getState().spin();
  expect(dealt).toHaveLength(1);
});

test('without turbo, neither a saved choice nor the URL speeds a round up', async () => {
  const { getState } = await restricted({ disabledTurbo: true }, { speed: 'instant' });
  expect(getState().settings.speed).toBe('normal');
  getState().change({ speed: 'turbo' });
  expect(getState().settings.speed).toBe('normal');
});

test('without skip, a paid round cannot be skipped, but its replay can', async () => {
  const { getState } = await restricted({ disabledSlamstop: true });
  await getState().spin();
  const { ticket } = getState().showing;
  getState().skip();
  expect(getState()).toMatchObject({ phase: 'playing', cursor: 0 });
  getState().seek(Number.POSITIVE_INFINITY);
  getState().startReplay(ticket);
  for (const _ of ticket.round.events) getState().skip();
  expect(getState().phase).toBe('idle');
});

test('a round that is over at once still lasts the minimum time', async () => {
  const { getState, dealt, pass } = await restricted({ minimumRoundDuration: 2500 }, { speed: 'instant' });
  await getState().spin();
  getState().seek(Number.POSITIVE_INFINITY);
  pass(2499);
  await getState().spin();
  expect([getState().pacedUntil, dealt.length]).toEqual([2500, 1]);
  pass(1);
  await getState().spin();
  expect(dealt).toHaveLength(2);
});

test('autoplay keeps to the minimum time', async () => {
  const { getState, dealt, pass } = await restricted({ minimumRoundDuration: 2500 }, { speed: 'instant' });
  getState().startAutoplay(PLAN);
  for (let time = 0; time < 9900; time += 100) {
    await settled();
    getState().seek(Number.POSITIVE_INFINITY);
    pass(100);
  }
  expect(dealt).toHaveLength(4);
});

test('the net position has a stake at once, and a win only when it has been shown', async () => {
  const { getState } = await openClient(shipped(CROWN), memoryHost(), { scenario: 'big-win' });
  await getState().spin();
  const { payout } = getState().showing.ticket;
  expect(shownNet(getState())).toBe(-1e6);
  getState().seek(Number.POSITIVE_INFINITY);
  expect(shownNet(getState())).toBe(payout - 1e6);
});

test('one source of switches cannot loosen another', () => {
  expect(
    strictest(
      { disabledTurbo: true, minimumRoundDuration: 2500 },
      { disabledTurbo: false, disabledAutoplay: true, minimumRoundDuration: 0 },
    ),
  ).toMatchObject({
    disabledTurbo: true,
    disabledAutoplay: true,
    disabledSlamstop: false,
    minimumRoundDuration: 2500,
  });
});
