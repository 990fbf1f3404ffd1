import {
  appearsInPlace,
  burst,
  type EventOf,
  falling,
  includes,
  keepAmounts,
  land,
  pieceOf,
  type Shot,
  shatter,
  TIMINGS,
  thud,
} from '../../mechanic/client.ts';
import { BURST } from './sounds.ts';

/** Milliseconds, at normal speed. A step of a chain is `length` and a quick win together. */
const TIMES = {
  swell: 60,
  burst: 140,
  firstFall: 150,
  fall: 230,
  drop: 280,
  rowGap: 20,
  colGap: 14,
  squash: 130,
  length: 690,
};

/** Winners burst, survivors fall, and refills drop in behind them, from the bottom left. It always takes the same time. */
export function showTumble(shot: Shot, { removed, added }: EventOf<'tumble'>): void {
  const { scene, context } = shot;
  const { swell, burst: pop, firstFall, fall, drop, rowGap, colGap, squash: settle, length } = TIMES;
  const bursting = shot.piecesAt(removed);
  shot.cue(swell, BURST, context.before.chain);
  shot.tween(scene, { shade: 0 }, 0, pop);
  shot.tween(scene.outlines, { alpha: 0 }, 0, pop);
  shot.tween(scene.pieces.flat(), { dim: 0, glow: 0 }, 0, pop);
  shot.tween(bursting, { scale: 1.15, flash: 0.8 }, 0, swell, 'power1.in');
  shot.tween(bursting, { alpha: 0 }, swell, context.reducedMotion ? pop : 0);
  for (const { col, row, cell } of bursting) {
    shot.effect(swell, TIMINGS.sparks, shatter({ col, row }, cell.symbol));
    shot.effect(swell, TIMINGS.sparks, burst({ col, row }, cell, 2));
  }

  keepAmounts(shot);

  // A large board's falls are closer together.
  const stagger = Math.min(1, 150 / (scene.pieces.length * colGap + scene.rows * rowGap));
  scene.pieces.forEach((column, col) => {
    const survivors = column.filter((piece) => !includes(removed, piece));
    const refills = (added[col] ?? []).map((cell, row) => pieceOf(cell, col, row));
    column.push(...refills);
    const moving = [...refills, ...survivors]
      .map((piece, row) => ({ piece, row }))
      .filter(({ piece, row }) => piece.row !== row || row < refills.length);
    moving.reverse().forEach(({ piece, row }, order) => {
      const start = firstFall + (col * colGap + order * rowGap) * stagger;
      const isNew = row < refills.length;
      if (isNew && appearsInPlace(shot, piece)) {
        land(shot, piece, length - TIMINGS.land.appear, 0, TIMINGS.land.appear);
        return;
      }
      const drops = row - (isNew ? row - refills.length - 0.4 : piece.row);
      const time = isNew ? drop : fall;
      shot.act([piece], falling(drops), start, time);
      if (isNew) shot.limit(piece, 'from', start);
      else shot.set(piece, { row }, start);
      shot.act([piece], thud, start + time, settle);
      if (isNew)
        land(
          shot,
          piece,
          start + time,
          countOn(context.before.cells, piece.cell.symbol),
          length - start - time,
        );
      if (order === moving.length - 1) shot.cue(start + time, 'land', col);
    });
  });
  shot.lastUntil(length);
}

function countOn(cells: { symbol: string }[][], symbol: string): number {
  return cells.flat().filter((cell) => cell.symbol === symbol).length;
}
