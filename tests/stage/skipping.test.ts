import { gsap } from 'gsap';
import { expect, test } from 'vitest';
import { Director } from '../../src/stage/director.ts';
import { memoryHost, openClient, shipped } from '../support/client.ts';
import { easel } from '../support/easel.ts';
import { CROWN, FRUITS } from '../support/games.ts';

/** Plays a scenario, lets `meddle` at it, and runs the clock out. */
async function ending(game, scenario, meddle) {
  const dealt = [];
  const store = await openClient(game, memoryHost(), { scenario }, dealt);
  const [waiting, cues] = [[], []];
  let shown = null;
  const director = new Director({
    store,
    clock: { request: (frame) => waiting.push(frame) },
    prefersReducedMotion: () => false,
    paint: (shot) => {
      shown = shot;
    },
    onCue: (cue) => cues.push(cue),
  });
  await store.getState().spin();
  await meddle(store, director);
  cues.length = 0;
  while (waiting.length > 0) waiting.shift()(500);
  const { balance, win, phase } = store.getState();
  const picture = easel(game)(shown);
  // The resting shot is the only one that a director may still hold.
  shown.dispose();
  return { dealt, cues, result: { balance, win, phase, rounds: dealt.length, picture } };
}

test.each([
  [FRUITS, 'max-win'],
  [CROWN, 'multiplier'],
  [CROWN, 'free-spins'],
  ['ember-vault', 'full-board'],
])(
  '%s, %s: a skip in any phase of any event, with Spin mashed, changes nothing',
  async (id, scenario) => {
    const game = shipped(id);
    const alone = await ending(game, scenario, () => {});
    const tweens = gsap.globalTimeline.getChildren().length;
    for (const [cursor, { type }] of alone.dealt[0].events.entries()) {
      for (const fraction of [0.05, 0.5, 0.95]) {
        const { result, cues } = await ending(game, scenario, async ({ getState }, director) => {
          getState().seek(cursor);
          director.show(director.duration * fraction);
          while (getState().showing) {
            await Promise.all([getState().spin(), getState().spin()]);
            getState().skip();
          }
        });
        expect({ result, cues }, `${type} ${cursor}`).toEqual({ result: alone.result, cues: [] });
      }
    }
    expect(gsap.globalTimeline.getChildren()).toHaveLength(tweens);
  },
  60_000,
);
