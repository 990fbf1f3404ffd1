import type { Cell, Position } from '../../engine/events.ts';
import type { Move } from '../acts/poses.ts';
import { clipToReel, paintBacking, paintBlurred, paintPiece } from '../paint/pieces.ts';
import { includes, pieceOf } from '../scene.ts';
import type { Shot } from '../shot.ts';
import { TIMINGS } from '../timings.ts';

export interface Run {
  col: number;
  start: number;
  /** When a teasing reel slows. */
  slow: number;
  stop: number;
  /** Cells that stand in front of the reels, and are no part of them. */
  held?: readonly Position[];
}

const PULL_BACK = 0.16;
/** Sharp edges would strobe at full speed. */
const BLURRED_BACKING = 0.3;
const { pullBack, runUp, overshoot, speedPerRow, teaseSpeed } = TIMINGS.reel;

/** A stopped reel runs a little past its place, and comes back. */
export const rebound: Move = (pose, progress) => {
  pose.rows += overshoot * Math.sin(Math.PI * progress ** 0.55);
};

/** Leaves the old symbols, runs through the real strip, and reaches `landing` at the stop, where its pieces take over. */
export function spinReel(
  shot: Shot,
  { col, start, slow, stop, held = [] }: Run,
  landing: readonly Cell[],
  onStrip: (row: number) => Cell,
): void {
  const { scene, context } = shot;
  const bare = (cell: Cell, row: number): Cell => (includes(held, { col, row }) ? { symbol: '' } : cell);
  const old = (context.before.cells[col] ?? []).map(bare);
  const arriving = landing.map(bare);
  const rows = landing.length || old.length;
  const speed = (speedPerRow * rows) / 1000;
  const [pulled, running] = [start + pullBack, start + pullBack + runUp];
  const upToSpeed = (speed * runUp) / 3;
  const crawl = speed * teaseSpeed * (stop - slow);
  const distance = Math.max(rows + 2, Math.round(upToSpeed + speed * (slow - running) + crawl));
  /** How far it has moved down, in cells of the height that it lands with. */
  const travelAt = (time: number): number => {
    if (time < pulled) return -PULL_BACK * Math.sin((Math.PI / 2) * Math.max(0, (time - start) / pullBack));
    if (time < running) return (upToSpeed + PULL_BACK) * ((time - pulled) / runUp) ** 3 - PULL_BACK;
    if (time < slow)
      return upToSpeed + ((distance - crawl - upToSpeed) * (time - running)) / (slow - running);
    return distance - (crawl * (stop - time)) / (stop - slow);
  };
  /** The cell at each place, counted down from the top of the old board. */
  const tape = (place: number): Cell => old[place] ?? arriving[place + distance] ?? onStrip(place + distance);

  shot.effect(
    0,
    stop,
    (brush, progress) => {
      const time = progress * stop;
      const travel = travelAt(time);
      const dim = scene.teaseShade * (1 - (scene.focus[col]?.light ?? 0));
      const isBlurred = time > pulled + runUp * 0.65 && time < slow;
      clipToReel(brush, brush.back, col, () => {
        const first = Math.floor(-travel);
        for (let place = first; place <= first + Math.max(rows, old.length); place++) {
          // The old cells keep their height as they leave.
          const reelRows = place >= 0 && old.length !== rows ? old.length : undefined;
          const piece = pieceOf(tape(place), col, place + (reelRows ? (travel * reelRows) / rows : travel));
          piece.reelRows = reelRows;
          if (isBlurred) piece.alpha = BLURRED_BACKING;
          paintBacking(brush, piece, dim);
          if (isBlurred) paintBlurred(brush, piece.cell, col, piece.row, 1, dim, reelRows);
          else paintPiece(brush, piece, dim);
        }
      });
    },
    'reels',
  );
}
