import {
  type Brush,
  blend,
  burst,
  type FactorStyle,
  includes,
  locate,
  type Position,
  printNumber,
  type Scene,
  type Shot,
  scenePart,
  stamp,
  tintOf,
  type View,
  WHITE,
  type Win,
} from '../../mechanic/client.ts';
import { BADGE, colorOf, heatOf, TILE } from './art.ts';
import { MARKED } from './settings.ts';
import { SPOT_MARK, SPOT_RISE } from './sounds.ts';
import { words } from './text/words.ts';
import type { CellSpot } from './view.ts';

/** Milliseconds, at normal speed. A rise fits inside its tumble. */
const TIMES = { fade: 220, appear: 120, stagger: 90, swell: 480, give: 300 };
/** In cells: how far below the middle of its cell a badge stands. In symbols: its size. */
const [DROP, SIZE] = [0.3, 0.8];

/** `flash` is 1 while it rises, when its figure stands large in the middle of the cell. */
interface ShownSpot extends CellSpot {
  alpha: number;
  scale: number;
  flash: number;
}

const atRest = (spot: CellSpot): ShownSpot => ({ ...spot, alpha: 1, scale: 1, flash: 0 });

const spotsOf = scenePart((view) => (view.spots?.shown ?? []).map(atRest));

function badgePlace({ col, row }: Position, flash = 0): Position {
  return { col, row: row + DROP * (1 - flash) };
}

export function paintTiles(brush: Brush, scene: Scene): void {
  const { back, layout, pictures } = brush;
  for (const spot of spotsOf(scene)) {
    const { factor, flash } = spot;
    const { x, y } = locate(layout, spot);
    const isMark = factor === MARKED;
    const tint = isMark ? blend(tintOf(brush.artwork.palette.glow), WHITE, 0.45) : colorOf(factor);
    const shaded = scene.shade * (scene.pieces[spot.col]?.[spot.row]?.dim ?? 1);
    const alpha = spot.alpha * (1 - scene.reelsCovered) * (1 - 0.45 * shaded);
    const ink = { tint: blend(tint, WHITE, flash * 0.6), alpha: alpha * (isMark ? 0.62 + 0.38 * flash : 1) };
    back.draw(pictures.art(TILE.name), x, y, layout.cell.w, layout.cell.h, ink);
  }
}

export function paintBadges(brush: Brush, scene: Scene): void {
  const { layout, pictures, text } = brush;
  for (const spot of spotsOf(scene)) {
    const { factor, flash } = spot;
    if (factor === MARKED) continue;
    const alpha = spot.alpha * (1 - scene.reelsCovered);
    const at = locate(layout, badgePlace(spot, flash));
    const size = layout.symbolSize * SIZE;
    const scale = spot.scale * (1 + 0.4 * flash);
    const tint = colorOf(factor);
    // The light of a win or a burst would wash the figures out.
    const layer = scale > 1 ? brush.front : brush.meters;
    stamp(brush, brush.light, 'glow', at, size * 2.2, { tint, alpha: alpha * flash * 0.7 });
    const label = text.factor(factor);
    const width = size * (label.length > 2 ? 1.08 : 0.88);
    layer.draw(pictures.art(BADGE.name), at.x, at.y, width * scale, size * scale, { tint, alpha });
    printNumber(brush, layer, label, at, {
      size: size * 0.42,
      width: width * 0.8,
      face: 'plain',
      scale,
      alpha,
    });
  }
}

/** Brings the spots to those of the view after. With `isRise`, the ones that change are struck anew, from the left. */
export function changeSpots(shot: Shot, at: number, isRise: boolean): void {
  const shown = spotsOf(shot.scene);
  const wanted = shot.context.after.spots?.shown ?? [];
  const isAmong = (all: readonly CellSpot[], { col, row, factor }: CellSpot): boolean =>
    all.some((each) => each.col === col && each.row === row && each.factor === factor);
  const fresh = wanted.filter((spot) => !isAmong(shown, spot)).map((spot) => ({ ...atRest(spot), alpha: 0 }));
  const startOf = ({ col }: Position): number => at + (TIMES.stagger * col) / shot.scene.pieces.length;

  for (const spot of shown.filter((each) => !isAmong(wanted, each))) {
    if (includes(fresh, spot)) shot.set(spot, { alpha: 0 }, startOf(spot));
    else shot.tween(spot, { alpha: 0 }, at, TIMES.fade);
  }
  for (const spot of fresh) {
    const start = startOf(spot);
    shot.tween(spot, { alpha: 1 }, start, includes(shown, spot) ? 0 : TIMES.appear);
    if (!isRise) continue;
    shot.set(spot, { flash: 1 }, start);
    shot.pulse(spot, start, 1.2, TIMES.swell / 2);
    shot.tween(spot, { flash: 0 }, start + TIMES.swell / 2, TIMES.swell / 2, 'power2.inOut');
    if (spot.factor !== MARKED) shot.effect(start, TIMES.swell, burst(spot, colorOf(spot.factor), 3, 0.9));
  }
  shown.push(...fresh);
  if (!isRise || fresh.length === 0) return;
  const highest = Math.max(...fresh.map(({ factor }) => factor));
  if (highest === MARKED) shot.cue(at, SPOT_MARK);
  else shot.cue(at, SPOT_RISE, heatOf(highest));
}

function multipliersIn({ cells }: Win, { spots }: View): CellSpot[] {
  return (spots?.paid ?? []).filter((spot) => spot.factor !== MARKED && includes(cells, spot));
}

export const spotFactor: FactorStyle = {
  name: (text) => words(text).name,
  sources: (win, view) =>
    multipliersIn(win, view).map((spot) => ({ spot: badgePlace(spot), factor: spot.factor })),
  act(shot, wins, at) {
    const giving = wins.flatMap((win) => multipliersIn(win, shot.context.after));
    for (const spot of spotsOf(shot.scene))
      if (includes(giving, spot)) shot.pulse(spot, at, 1.35, TIMES.give);
  },
};
