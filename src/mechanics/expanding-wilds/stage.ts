import {
  burst,
  chase,
  type EventOf,
  includes,
  land,
  type Piece,
  pieceOf,
  type Shot,
  shake,
  spotlight,
  TIMINGS,
} from '../../mechanic/client.ts';
import { growingEdges } from './paint.ts';
import { partOf } from './scene.ts';
import { EXPAND } from './sounds.ts';
import type { PlacedCell } from './view.ts';

/** Milliseconds, at normal speed. `gap` is from one reel to the next. */
const TIMES = { wake: 220, grow: 380, settle: 440, gap: 200, uncover: 340 };
const { wake, grow, settle, gap, uncover } = TIMES;
const GROWTH = 'power2.inOut';

/** Copies of the wild slide out of it to every row, over what landed there. Returns when the reel has settled. */
function coverReel(shot: Shot, wild: PlacedCell, start: number): number {
  const { scene, context } = shot;
  const { col, row: from, cell } = wild;
  const [growing, grown] = [start + wake, start + wake + grow];
  const column = scene.pieces[col] ?? [];
  const pillar = { ...wild, reach: Number(context.reducedMotion === true), alpha: 0 };
  partOf(scene).pillars.push(pillar);
  shot.tween(pillar, { alpha: 1 }, start, context.reducedMotion ? wake + grow : wake);
  shot.tween(pillar, { reach: 1 }, growing, grow, GROWTH);
  shot.effect(growing, grow + settle / 2, growingEdges(pillar));

  const wilds = column.map((landed, row): Piece => {
    if (row === from) return landed;
    const copy = { ...pieceOf(cell, col, context.reducedMotion ? row : from), alpha: 0 };
    shot.tween(copy, { alpha: 1 }, growing, context.reducedMotion ? grow : grow / 3);
    shot.tween(copy, { row }, growing, grow, GROWTH);
    if (includes(context.after.expandingWilds?.insets ?? [], landed)) {
      const inset = { col, row, cell: landed.cell, shift: 0, alpha: 1 };
      partOf(scene).insets.push(inset);
      shot.limit(landed, 'until', 0);
      shot.tween(inset, { shift: 1 }, growing, grow, GROWTH);
    } else {
      shot.tween(landed, { alpha: 0, scale: 0.6 }, growing + grow * 0.15, grow * 0.55);
    }
    return copy;
  });
  // What landed is painted first, and the wild that it all comes from last.
  const source = wilds.filter((_, row) => row === from);
  scene.pieces[col] = [...new Set([...column, ...wilds])]
    .filter((piece) => !source.includes(piece))
    .concat(source);
  shot.tween(source, { scale: 1.25, flash: 0.6 }, start, wake, 'power2.out');
  shot.tween(source, { scale: 1, flash: 0 }, growing, grow, GROWTH);
  shot.tween(wilds, { flash: 0.7 }, grown, settle * 0.15);
  shot.tween(wilds, { flash: 0 }, grown + settle * 0.15, settle * 0.7);
  wilds.forEach((_, row) => {
    shot.effect(grown, settle, burst({ col, row }, cell, 6, 0.9));
  });
  shot.effect(grown, TIMINGS.land.shake, shake(0.5));
  return shot.act(wilds, 'land', grown, settle);
}

function darkenWins(shot: Shot): number {
  shot.tween(shot.scene.outlines, { alpha: 0 }, 0, TIMINGS.dim);
  return spotlight(shot, [], 0);
}

/** Each wild wakes and grows over its reel, from left to right. */
export function showExpansion(shot: Shot, { wilds }: EventOf<'wildsExpand'>): void {
  // A book made elsewhere can expand a wild after the spin's wins.
  const start = shot.context.before.wins.length > 0 ? darkenWins(shot) : 0;
  const ends = wilds.map((wild, index) => {
    shot.cue(start + index * gap, EXPAND, index);
    return coverReel(shot, wild, start + index * gap);
  });
  chase(shot, 0, Math.max(TIMINGS.dim * 2, ...ends));
}

/** The wins go dark, and each symbol that counts comes out from under the wild and lands again. */
export function showUncovering(shot: Shot, { cells }: EventOf<'wildsUncover'>): void {
  const { scene } = shot;
  const start = darkenWins(shot);
  shot.cue(start, 'fly');
  cells.forEach(({ col, row, cell }, index) => {
    shot.tween(shot.piecesAt([{ col, row }]), { alpha: 0, scale: 0.6 }, start, uncover * 0.7);
    const inset = partOf(scene).insets.filter((at) => at.col === col && at.row === row);
    const out = shot.tween(inset, { shift: 0 }, start, uncover, GROWTH);
    shot.set(inset, { alpha: 0 }, out);
    const piece = pieceOf(cell, col, row);
    scene.pieces[col]?.push(piece);
    shot.limit(piece, 'from', out);
    land(shot, piece, out, index);
  });
}

/** The pillars leave with the old board. */
export function clearPillars({ scene }: Shot): void {
  Object.assign(partOf(scene), { pillars: [], insets: [] });
}
