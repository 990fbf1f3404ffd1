import {
  type Brush,
  blend,
  burst,
  cellBox,
  type FactorStyle,
  includes,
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
const TIMES = { fade: 220, appear: 120, stagger: 90, swell: 420, give: 300 };
/** The size of a badge's picture, as a share of a symbol's, and the fewest pixels at which it can be read. */
const BADGE_SIZE = { share: 0.56, least: 30 };
const DIMMED = 0.4;

/** `flash` is 1 while it rises, when its figure stands large in the middle of the cell. */
interface ShownSpot extends CellSpot {
  alpha: number;
  scale: number;
  flash: number;
}

const atRest = (spot: CellSpot): ShownSpot => ({ ...spot, alpha: 1, scale: 1, flash: 0 });

const spotsOf = scenePart((view) => (view.spots?.shown ?? []).map(atRest));

function badgePlace({ col, row }: Position): Position {
  return { col: col + 0.22, row: row + 0.33 };
}

/** A spot that is no part of a lit win is dimmed with its symbol. */
function dimOf({ pieces }: Scene, { col, row }: Position): number {
  return pieces[col]?.[row]?.dim ?? 0;
}

/** All tiles are of one hue, since colours of their own would be taken for the symbols'. */
export function paintTiles(brush: Brush, scene: Scene): void {
  const { back, layout, pictures } = brush;
  const { glow, accent } = brush.artwork.palette;
  for (const spot of spotsOf(scene)) {
    const { factor, flash } = spot;
    const { x, y, w, h } = cellBox(layout, spot);
    const heat = factor === MARKED ? 0.5 : Math.min(1, (heatOf(factor) + 1) / 5);
    // A mark has no badge, so its tile alone must be seen.
    const solid = factor === MARKED ? 0.95 : 0.5 + 0.45 * heat;
    const tint = blend(blend(tintOf(glow), tintOf(accent), heat), WHITE, flash * 0.6);
    const strength = Math.min(1, solid + flash) * (1 - 0.5 * dimOf(scene, spot));
    const alpha = spot.alpha * (1 - scene.reelsCovered) * strength;
    back.draw(pictures.art(TILE.name), x, y, w, h, { tint, alpha });
  }
}

/** A badge sits in its cell's lower right corner, where it hides least of the symbol. */
export function paintBadges(brush: Brush, scene: Scene): void {
  const { layout, pictures, text } = brush;
  for (const spot of spotsOf(scene)) {
    const { factor, flash } = spot;
    if (factor === MARKED) continue;
    const label = text.factor(factor);
    const cell = cellBox(layout, spot);
    const size = Math.min(Math.max(layout.symbolSize * BADGE_SIZE.share, BADGE_SIZE.least), cell.w, cell.h);
    const width = Math.min(size * (0.34 + 0.22 * label.length), cell.w);
    const at = {
      x: cell.x + ((cell.w - width) / 2) * (1 - flash),
      y: cell.y + (cell.h / 2 - size / 4) * (1 - flash),
    };
    const scale = spot.scale * (1 + 0.45 * flash);
    const alpha = spot.alpha * (1 - scene.reelsCovered);
    const dim = DIMMED * dimOf(scene, spot);
    const tint = blend(colorOf(factor), 0, dim);
    // The light of a win or a burst would wash the figures out.
    const layer = scale > 1 ? brush.front : brush.meters;
    stamp(brush, brush.light, 'glow', at, size * 2.6, { tint, alpha: alpha * flash * 0.7 });
    layer.draw(pictures.art(BADGE.name), at.x, at.y, width * scale, size * scale, { tint, alpha });
    const style = { size: size * 0.47, width: width * 0.84, tint: blend(WHITE, 0, dim), scale, alpha };
    printNumber(brush, layer, label, at, { ...style, face: 'plain' });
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
    shot.pulse(spot, start, 1.15, TIMES.swell / 2);
    shot.tween(spot, { flash: 0 }, start + TIMES.swell / 2, TIMES.swell / 2, 'power2.inOut');
    if (heatOf(spot.factor) > 1) shot.effect(start, TIMES.swell, burst(spot, colorOf(spot.factor), 3, 0.9));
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
