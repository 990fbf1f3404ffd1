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
    prefersReducedMotion: () => false,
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
  async function resting(prefersReducedMotion = () => false) {
    const store = await openClient(shipped(CROWN), memoryHost());
    const waiting = [];
    let painted = 0;
    const director = new Director({
      store,
      clock: { request: (frame) => waiting.push(frame) },
      prefersReducedMotion,
      paint: () => painted++,
      onCue() {},
    });
    director.startAmbience();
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
    director.noteInput();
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
      director.noteInput();
      expect(paintedIn(5)).toBe(0);
    }
  });
});

describe('with time between frames', () => {
  /** Plays a round in frames of 16 ms, and notes what each shows and what is done after it. */
  async function played(scenario, hasGaps) {
    const store = await openClient(shipped(CROWN), memoryHost(), { scenario });
    const [frames, gaps, cues, shown, rehearsed, movedInFrame] = [[], [], [], [], [], []];
    const place = ({ context }) => store.getState().showing?.views.indexOf(context.before);
    new Director({
      store,
      clock: { request: (frame) => frames.push(frame), afterFrame: (work) => hasGaps && gaps.push(work) },
      prefersReducedMotion: () => false,
      paint: (shot) => shown.push([place(shot), shot.time.toFixed(3), shot.win]),
      rehearse: (shot) => rehearsed.push([place(shot), store.getState().cursor]),
      onCue: ({ name }) => cues.push(name),
    });
    await store.getState().spin();
    const { length } = store.getState().showing.round.events;
    while (frames.length > 0) {
      const { cursor } = store.getState();
      frames.shift()(16);
      movedInFrame.push(store.getState().cursor !== cursor);
      gaps.shift()?.();
    }
    return { cues, shown, rehearsed, length, moves: movedInFrame.filter(Boolean).length };
  }

  test('the same frames and cues are played, and no frame has to change event', async () => {
    const [plain, spread] = [await played('multiplier', false), await played('multiplier', true)];
    expect(spread.shown).toEqual(plain.shown);
    expect(spread.cues).toEqual(plain.cues);
    expect([plain.moves > 2, spread.moves]).toEqual([true, 0]);
  });

  test('each event is rehearsed before it is shown, and only one ahead', async () => {
    const { rehearsed, length } = await played('big-win', true);
    const ahead = rehearsed.filter(([event, seen]) => event > seen).map(([event]) => event);
    expect(new Set(ahead).size).toBe(length - 1);
    expect(rehearsed.every(([event, seen]) => event <= seen + 1)).toBe(true);
  });
});
