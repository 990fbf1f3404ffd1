import type { Position } from '../../mechanic/client.ts';

/** A closed path. Its places are in cells, and not whole. */
export type Loop = Position[];

/** Clockwise from a cell's top edge: the way along each edge. The cell lies to the right of it. */
const WAYS = [
  { col: 1, row: 0 },
  { col: 0, row: 1 },
  { col: -1, row: 0 },
  { col: 0, row: -1 },
] as const;

const wayOf = (side: number): Position => WAYS[side & 3] ?? WAYS[0];

function moved({ col, row }: Position, way: Position, by = 1): Position {
  return { col: col + way.col * by, row: row + way.row * by };
}

/** A quarter circle in place of a corner, which is come to along `from` and left along `to`. */
function rounded(corner: Position, from: Position, to: Position, radius: number): Position[] {
  const centre = moved(moved(corner, from, -radius), to, radius);
  return [0, 1, 2, 3].map((step) => {
    const angle = (Math.PI / 6) * step;
    return moved(moved(centre, to, -radius * Math.cos(angle)), from, radius * Math.sin(angle));
  });
}

/**
 * The paths round a group of cells: one outside, and one round each hole. They run `inset` inside the cells' edges, so
 * that two clusters side by side each keep their own, and their corners are rounded.
 */
export function loopsRound(cells: readonly Position[], inset: number, radius: number): Loop[] {
  const inside = new Set(cells.map(({ col, row }) => `${col},${row}`));
  const has = ({ col, row }: Position): boolean => inside.has(`${col},${row}`);
  const walked = new Set<string>();
  const isNew = ({ col, row }: Position, side: number): boolean =>
    walked.size < walked.add(`${col},${row},${side & 3}`).size;

  const walk = (start: Position, firstSide: number): Loop => {
    const loop: Loop = [];
    for (let [cell, side] = [start, firstSide]; isNew(cell, side); ) {
      const [way, out] = [wayOf(side), wayOf(side + 3)];
      const ahead = moved(cell, way);
      const onEdge = moved(cell, out, 0.5 - inset);
      if (!has(ahead)) {
        loop.push(...rounded(moved(onEdge, way, 0.5 - inset), way, wayOf(++side), radius));
      } else if (has(moved(ahead, out))) {
        loop.push(...rounded(moved(onEdge, way, 0.5 + inset), way, out, radius));
        [cell, side] = [moved(ahead, out), side + 3];
      } else cell = ahead;
    }
    return loop;
  };
  return cells
    .flatMap((cell) => WAYS.map((_, side) => (has(moved(cell, wayOf(side + 3))) ? [] : walk(cell, side))))
    .filter((loop) => loop.length > 0);
}
