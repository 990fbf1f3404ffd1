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
