import type { GameMath, Strips } from '../../engine/game.ts';
import { heightsOf } from '../../engine/heights.ts';
import { runsOf } from '../../engine/strips.ts';
import type { Counts } from './build-strips.ts';

/** A strip with only some symbols in their places, and gaps where the rest will go. */
export type Frame = (string | undefined)[];

export function isStacked(strip: readonly string[], id: string): boolean {
  return strip.some((each, stop) => each === id && strip.at(stop - 1) === id);
}

/** The stops on which a run of the symbol ends, the shortest run first. */
function runEnds(frame: Frame, id: string): number[] {
  const lengthAt = (end: number): number => frame.findIndex((_, back) => frame.at(end - back) !== id);
  return [...frame.keys()]
    .filter((stop) => frame[stop] === id && frame[(stop + 1) % frame.length] !== id)
    .sort((a, b) => lengthAt(a) - lengthAt(b));
}

/** The symbols of `counts` where the strip has them. To reach its count, one's shortest stacks grow or its longest shrink. */
export function frameOf(strip: readonly string[], counts: Counts): Frame {
  const frame: Frame = strip.map((id) => (Object.hasOwn(counts, id) ? id : undefined));
  for (const [id, wanted] of Object.entries(counts)) {
    let count = frame.filter((each) => each === id).length;
    for (; count > wanted; count--) frame[runEnds(frame, id).at(-1) ?? frame.indexOf(id)] = undefined;
    for (; count < wanted; count++) {
      const below = runEnds(frame, id).map((end) => (end + 1) % frame.length);
      frame[below.find((stop) => !frame[stop]) ?? frame.indexOf(undefined)] = id;
    }
  }
  return frame;
}

export function filled(frame: Frame, rest: readonly string[]): string[] {
  let next = 0;
  return frame.map((id) => id ?? rest[next++] ?? '');
}

/** How many stops of these symbols lie too deep in a run for it to be shorter than a column. */
export function overRun(strip: readonly string[], ids: readonly string[], rows: number): number {
  return runsOf(strip).reduce(
    (sum, { id, length }) => sum + (ids.includes(id) ? Math.max(0, length - rows + 1) : 0),
    0,
  );
}

/** Trades stops of these symbols, the nearest first, until none of them can fill a column or no trade helps. */
export function unstacked(strip: string[], ids: readonly string[], rows: number): string[] {
  const run = runsOf(strip).find(({ id, length }) => length >= rows && ids.includes(id));
  if (!run) return strip;
  const [stop, before] = [(run.start + rows - 1) % strip.length, overRun(strip, ids, rows)];
  for (let step = 1; step < strip.length; step++) {
    const other = (stop + step) % strip.length;
    const id = strip[other] ?? '';
    const traded = strip.with(stop, id).with(other, run.id);
    if (ids.includes(id) && overRun(traded, ids, rows) < before) return unstacked(traded, ids, rows);
  }
  return strip;
}

/** How far the runs of these symbols go past what they may. */
export function stacksIn(strips: Strips, board: GameMath['board'], short: readonly string[]): number {
  return heightsOf(board).reduce((sum, rows, reel) => sum + overRun(strips[reel] ?? [], short, rows), 0);
}
