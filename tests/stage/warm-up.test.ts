import { expect, test } from 'vitest';
import { publicConfig } from '../../src/engine/index.ts';
import { warmUp } from '../../src/stage/warm-up.ts';
import { SHIPPED } from '../support/client.ts';
import { painter } from '../support/easel.ts';

test.each(SHIPPED.map((game) => [game.id, game]))(
  '%s warms up in short steps, as far as a big win',
  (_, game) => {
    const paint = painter(game);
    const frames = [];
    const steps = warmUp(publicConfig(game), {}, (shot) => frames.push(paint(shot, shot.time)));
    for (let before = 0; !steps.next().done; before = frames.length)
      expect(frames.length - before).toBeLessThanOrEqual(20);
    expect(frames.some(({ numbers }) => numbers.some(({ text }) => text === '60.00'))).toBe(true);
  },
);
