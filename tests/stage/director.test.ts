import { expect, test } from 'vitest';
import { Director } from '../../src/stage/director.ts';
import { memoryHost, openClient, shipped } from '../support/client.ts';
import { CROWN } from '../support/games.ts';

async function directed(scenario, speed = 'normal', paint = () => {}) {
  const store = await openClient(shipped(CROWN), memoryHost(), { scenario });
  const waiting = [];
  const cues = [];
  new Director({
    store,
    clock: { request: (frame) => waiting.push(frame) },
    isCalm: () => false,
    paint,
    onCue: (cue) => cues.push(cue),
  });
  store.getState().change({ speed });
  await store.getState().spin();
  /** Gives frames of this length for as long as they are asked for, and counts them. */
  const run = (elapsed) => {
    let frames = 0;
    for (; waiting.length > 0; frames++) waiting.shift()(elapsed);
    return frames;
  };
  return { store, cues, run };
}

test('a round ends by itself, and then no frame is asked for', async () => {
  const { store, run } = await directed('free-spins');
  expect(run(50)).toBeGreaterThan(100);
  expect(store.getState().phase).toBe('idle');
});

test('one 30 second frame finishes a round', async () => {
  const { store, run } = await directed('tumble-chain');
  expect(run(30_000)).toBe(1);
  expect(store.getState().phase).toBe('idle');
});

test('with all durations zero a feature finishes in one frame, in silence', async () => {
  const { store, run, cues } = await directed('retrigger', 'instant');
  expect(run(0)).toBe(1);
  expect(store.getState().phase).toBe('idle');
  expect(cues).toEqual([]);
});

test('turbo takes under half the frames', async () => {
  const [normal, turbo] = [await directed('multiplier'), await directed('multiplier', 'turbo')];
  expect(turbo.run(16)).toBeLessThan(normal.run(16) / 2);
});

test('cues rise through a chain', async () => {
  const { run, cues } = await directed('tumble-chain');
  run(16);
  expect(
    cues
      .filter(({ name }) => name === 'burst')
      .map(({ level }) => level)
      .slice(0, 3),
  ).toEqual([0, 1, 2]);
});

test('a fault while painting ends the round with a message, and the win stands', async () => {
  let frames = 0;
  const { store, run } = await directed('win', 'normal', () => {
    if (++frames === 3) throw new Error('out of paint');
  });
  const { payout } = store.getState().showing.ticket;
  run(16);
  expect(store.getState()).toMatchObject({
    phase: 'idle',
    balance: 999e6 + payout,
    notices: [{ kind: 'unplayable', detail: 'out of paint' }],
  });
});
