import { describe, expect, test } from 'vitest';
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

test('in a big win, one skip goes to the total and a second closes it', async () => {
  const { store } = await directed('big-win');
  const { round, ticket } = store.getState().showing;
  while (round.events[store.getState().cursor].type !== 'end') store.getState().skip();
  expect(store.getState().win).toBeLessThan(ticket.payout);
  store.getState().skip();
  expect(store.getState()).toMatchObject({ phase: 'playing', win: ticket.payout });
  store.getState().skip();
  expect(store.getState().phase).toBe('idle');
});

describe('at rest', () => {
  async function resting(isCalm = () => false) {
    const store = await openClient(shipped(CROWN), memoryHost());
    const waiting = [];
    let painted = 0;
    const director = new Director({
      store,
      clock: { request: (frame) => waiting.push(frame) },
      isCalm,
      paint: () => painted++,
      onCue() {},
    });
    director.enliven();
    /** How many frames are painted in so many seconds, on a screen of 120 a second. */
    const paintedIn = (seconds) => {
      painted = 0;
      for (let frame = 0; frame < seconds * 120; frame++) waiting.shift()?.(1000 / 120);
      return painted;
    };
    paintedIn(0.1);
    return { store, director, paintedIn };
  }

  test('the scenery has at most 30 frames a second, and none after a minute until there is input', async () => {
    const { director, paintedIn } = await resting();
    expect(paintedIn(10)).toBe(300);
    paintedIn(50);
    expect(paintedIn(10)).toBe(0);
    director.stir();
    expect(paintedIn(10)).toBeGreaterThan(290);
  });

  test('it has none with reduced motion, with the battery saver on or behind a dialog', async () => {
    expect(await resting(() => true).then(({ paintedIn }) => paintedIn(5))).toBe(0);
    for (const still of [
      (state) => state.change({ batterySaver: true }),
      (state) => state.openDialog('help'),
    ]) {
      const { store, director, paintedIn } = await resting();
      still(store.getState());
      paintedIn(0.1);
      director.stir();
      expect(paintedIn(5)).toBe(0);
    }
  });
});
