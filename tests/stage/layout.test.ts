import fc from 'fast-check';
import { expect, test } from 'vitest';
import { publicConfig } from '../../src/engine/index.ts';
import { layoutOf, shapeOf } from '../../src/stage/layout.ts';
import { SHIPPED } from '../support/client.ts';

const SLACK = 0.01;
const overlap = (a, b) =>
  Math.abs(a.x - b.x) < (a.w + b.w) / 2 - SLACK && Math.abs(a.y - b.y) < (a.h + b.h) / 2 - SLACK;
const inside = (a, b) =>
  Math.abs(a.x - b.x) <= (b.w - a.w) / 2 + SLACK && Math.abs(a.y - b.y) <= (b.h - a.h) / 2 + SLACK;

test.each(SHIPPED)('$id fits any screen with nothing on its board, while it grows too', (game) => {
  const shape = shapeOf(publicConfig(game));
  const growth = game.math.features?.holdAndWin ? 2 : 0;
  const side = fc.integer({ min: 100, max: 4000 });
  fc.assert(
    fc.property(side, side, fc.nat(growth * 4), (w, h, quarters) => {
      const area = { x: w / 2, y: h / 2, w, h };
      const layout = layoutOf({ width: w, height: h, resolution: 1, area }, shape, shape.rows + quarters / 4);
      const { board, logo, counter, crest, plaque, prizes, cell } = layout;
      const meters = { logo, counter, ...(shape.crest && { crest }), ...prizes };
      for (const [name, box] of Object.entries({ board, plaque, ...meters })) {
        expect(inside(box, area), `${name} is on screen`).toBe(true);
      }
      for (const [name, box] of Object.entries(meters)) {
        expect(overlap(box, board), `${name} covers the board`).toBe(false);
      }
      expect(Math.max(cell.w / cell.h, cell.h / cell.w)).toBeLessThan(1.13);
      expect(Math.max(board.w / w, board.h / h)).toBeGreaterThan(0.5);
    }),
    { seed: 1, numRuns: 400 },
  );
});
