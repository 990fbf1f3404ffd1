import { expect, test } from 'vitest';
import { findScenario, publicConfig, seededDealer } from '../../../src/engine/index.ts';
import { shotFor } from '../../../src/stage/shots/shot-for.ts';
import { shipped } from '../../support/client.ts';
import { painter, showingOf } from '../../support/easel.ts';
import { CROWN } from '../../support/games.ts';

const game = shipped(CROWN);
const config = publicConfig(game);

test.each([
  [5, false],
  [100, true],
])('a ×%i that lands shakes the stage: %s', (factor, shakes) => {
  const round = structuredClone(seededDealer(game, findScenario(game, 'loss'))());
  for (const cell of round.events[0].cells.flat()) cell.factor = undefined;
  round.events[0].cells[2][2] = { symbol: 'M', factor };
  const shot = shotFor(config, showingOf(config, round), 0, { reels: 'drop' });
  const frames = Array.from({ length: 30 }, (_, step) => painter(game)(shot, (shot.duration * step) / 30));
  expect(frames.some(({ camera }) => camera.y !== 0)).toBe(shakes);
  expect(shot.cues.find(({ name }) => name === 'multiplier').level).toBe(shakes ? 3 : 0);
});
