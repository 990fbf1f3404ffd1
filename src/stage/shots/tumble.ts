import type { EventOf } from '../../engine/events.ts';
import { burst } from '../effects/sparks.ts';
import { includes, pieceOf } from '../scene.ts';
import type { Shot } from '../shot.ts';
import { TIMINGS } from '../timings.ts';

/** Winners burst, survivors fall, and refills drop in behind them, from the bottom left. */
export function showTumble(shot: Shot, { removed, added }: EventOf<'tumble'>): void {
  const { scene } = shot;
  const { swell, burst: pop, sparks, fall, drop, rowGap, colGap, squash } = TIMINGS.tumble;
  const cleared = swell + pop;
  shot.cue(swell, 'burst', shot.setting.chain);
  shot.tween(scene, { shade: 0 }, swell, pop);
  for (const payline of scene.paylines) shot.tween(payline, { alpha: 0 }, 0, swell);

  scene.pieces.forEach((column, col) => {
    const survivors = column.filter((piece) => !includes(removed, piece));
    for (const piece of column) {
      if (survivors.includes(piece)) {
        shot.tween(piece, { dim: 0, glow: 0 }, swell, pop);
        continue;
      }
      shot.tween(piece, { scale: 1.18, flash: 1 }, 0, swell);
      shot.tween(piece, { scale: 1.45, alpha: 0 }, swell, pop);
      shot.effect(swell, sparks, burst({ col, row: piece.row }, piece.cell, removed.length > 12 ? 4 : 6));
    }

    const cells = added[col] ?? [];
    const refills = cells.map((cell, row) => pieceOf(cell, col, row - cells.length - 0.4));
    column.push(...refills);
    const moving = [...refills, ...survivors]
      .map((piece, row) => ({ piece, row }))
      .filter(({ piece, row }) => piece.row !== row);
    moving.reverse().forEach(({ piece, row }, order) => {
      const start = cleared + 90 + col * colGap + order * rowGap;
      const landed = shot.tween(piece, { row }, start, refills.includes(piece) ? drop : fall, 'power1.in');
      shot.tween(
        piece,
        { squash: 0 },
        shot.tween(piece, { squash: 1 }, landed, squash * 0.3),
        squash,
        'back.out(2.5)',
      );
      if (order === moving.length - 1) shot.cue(landed, 'land', col);
    });
  });
}
