import {
  type Brush,
  between,
  blend,
  type EventOf,
  includes,
  locate,
  type Point,
  type Position,
  type Shot,
  stamp,
  stroke,
  tintFor,
  type View,
  WHITE,
  type Win,
  type WinOutline,
} from '../../mechanic/client.ts';
import { loopsRound } from './outline.ts';
import { CLUSTER } from './sounds.ts';

/** In cells. */
const [INSET, RADIUS] = [0.03, 0.2];
/** A cluster sounds a step higher for every so many symbols. */
const SYMBOLS_A_STEP = 3;

/** A straight piece of an outline. `far` is how far round its loop each end lies, from 0 at the start to 1 opposite. */
interface Leg {
  ends: readonly [Point, Point];
  far: readonly [number, number];
}

const known = new WeakMap<Win, { layout: Brush['layout']; legs: Leg[] }>();

/** Each loop is drawn both ways from its start, and closes on the far side. */
function legsOf(layout: Brush['layout'], cells: readonly Position[]): Leg[] {
  return loopsRound(cells, INSET, RADIUS).flatMap((loop) => {
    const points = loop.map((place) => locate(layout, place));
    return [points, [...points.slice(0, 1), ...points.slice(1).reverse()]].flatMap((path) => {
      const pairs = path.map((from, index) => [from, path[index + 1] ?? path[0] ?? from] as const);
      const lengthOf = ([from, to]: Leg['ends']): number => Math.hypot(to.x - from.x, to.y - from.y);
      const half = pairs.reduce((sum, ends) => sum + lengthOf(ends), 0) / 2;
      let reached = 0;
      return pairs.flatMap((ends): Leg[] => {
        const near = reached;
        reached += lengthOf(ends) / half;
        return near < 1 && reached > near ? [cut({ ends, far: [near, reached] }, 1)] : [];
      });
    });
  });
}

function cut(leg: Leg, reach: number): Leg {
  const { ends, far } = leg;
  if (reach >= far[1]) return leg;
  return { ends: [ends[0], between(...ends, (reach - far[0]) / (far[1] - far[0]))], far: [far[0], reach] };
}

function legsAt({ layout }: Brush, { win, reach }: WinOutline): Leg[] {
  let entry = known.get(win);
  if (entry?.layout !== layout) {
    entry = { layout, legs: legsOf(layout, win.cells) };
    known.set(win, entry);
  }
  return reach < 1
    ? entry.legs.filter(({ far }) => far[0] < reach).map((leg) => cut(leg, reach))
    : entry.legs;
}

/** The cluster is washed in its symbol's colour, and one line of light runs round its whole shape. */
export function paintCluster(brush: Brush, outline: WinOutline): void {
  const { back, light, layout, pictures } = brush;
  const { win, reach, alpha } = outline;
  const tint = tintFor(brush, { symbol: win.symbol });
  const wash = { tint, alpha: alpha * reach * 0.55, light: true };
  for (const cell of win.cells) {
    const { x, y } = locate(layout, cell);
    back.draw(pictures.shape('glow'), x, y, layout.cell.w * 1.9, layout.cell.h * 1.9, wash);
  }
  const legs = legsAt(brush, outline);
  const width = Math.max(3, layout.symbolSize * 0.06);
  const halo = { tint, alpha: alpha * 0.9, light: true };
  for (const { ends } of legs) stroke(brush, back, 'beam', ends, width * 6, halo);
  for (const [share, ink] of [
    [1.35, { tint: blend(tint, WHITE, 0.15), alpha }],
    [0.6, { tint: blend(tint, WHITE, 0.9), alpha }],
  ] as const)
    for (const { ends } of legs) stroke(brush, back, 'bar', ends, width * share, ink);
  for (const { ends, far } of reach < 1 ? legs : []) {
    if (far[1] < reach) continue;
    stamp(brush, light, 'glow', ends[1], width * 14, { tint, alpha });
    stamp(brush, light, 'sparkle', ends[1], width * 12, { alpha, rotation: reach * 3 });
  }
}

/** An amount stands just above or below its cluster, where it hides no winner and the whole shape can be seen. */
export function cellsBeside({ cells }: Win, view: View): Position[] {
  const winners = view.wins.flatMap((win) => win.cells);
  const isClear = ({ col, row }: Position): boolean =>
    view.cells[col]?.[row] !== undefined &&
    [-1, 0, 1].every((by) => !includes(winners, { col: col + by, row }));
  return cells.flatMap(({ col, row }) => [-1, 1].map((by) => ({ col, row: row + by }))).filter(isClear);
}

export function soundClusters(shot: Shot, { wins }: EventOf<'wins'>): void {
  const size = Math.max(0, ...wins.map(({ type, cells }) => (type === 'cluster' ? cells.length : 0)));
  if (size > 0) shot.cue(0, CLUSTER, Math.max(0, Math.floor(size / SYMBOLS_A_STEP) - 1));
}
