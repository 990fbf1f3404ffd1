import { expect, test } from 'vitest';
import { findScenario, publicConfig, seededDealer } from '../../../src/engine/index.ts';
import { shotFor } from '../../../src/stage/shots/shot-for.ts';
import { shipped } from '../../support/client.ts';
import { easel, showingOf } from '../../support/easel.ts';
import { CROWN } from '../../support/games.ts';

const game = shipped(CROWN);
const config = publicConfig(game);

const paint = easel(game);
const symbols = (marks) => marks.filter((mark) => /^\w+ [HLSM]\d? /.test(mark));

test('a refill that puts the same symbol in the same cell is seen to drop in', () => {
  const round = structuredClone(seededDealer(game, findScenario(game, 'tumble-chain'))());
  const [{ cells }] = round.events;
  const added = cells.map((column, col) => (col === 0 ? [column[0]] : []));
  round.events = [round.events[0], { type: 'tumble', removed: [{ col: 0, row: 0 }], added }];
  const showing = showingOf(config, round);
  expect(showing.views[2].cells).toEqual(cells);
  const shot = shotFor(config, showing, 1);
  const heights = new Set();
  for (let step = 0; step <= 40; step++) {
    const marks = symbols(paint(shot, (shot.duration * step) / 40));
    for (const mark of marks)
      if (mark.includes(` ${cells[0][0].symbol} `)) heights.add(mark.split(' ').at(-5));
  }
  expect(heights.size).toBeGreaterThan(12);
  expect(symbols(paint(shot, shot.duration))).toHaveLength(30);
});
