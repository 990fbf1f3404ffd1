import type { GameMath, Strips } from './game.ts';

export interface Run {
  id: string;
  /** Its first stop. */
  start: number;
  length: number;
}

/** Runs of like symbols. A strip is a loop, so one may cross its end. */
export function runsOf(strip: readonly string[]): Run[] {
  const starts = strip.flatMap((id, stop) => (id === strip.at(stop - 1) ? [] : [stop]));
  const [first = 0] = starts;
  return (starts.length > 0 ? starts : [0]).map((start, index) => ({
    id: strip[start] ?? '',
    start,
    length: (starts[index + 1] ?? first + strip.length) - start,
  }));
}

/** The chance that a landing shows exactly 0, 1, 2… of the given symbols. */
export function countChances(strips: Strips, rows: number, symbols: readonly string[]): number[] {
  let chances = [1];
  for (const strip of strips) {
    const next = new Array<number>(chances.length + rows).fill(0);
    for (let stop = 0; stop < strip.length; stop++) {
      let shown = 0;
      for (let row = 0; row < rows; row++) {
        if (symbols.includes(strip[(stop + row) % strip.length] ?? '')) shown++;
      }
      chances.forEach((chance, before) => {
        next[before + shown] = (next[before + shown] ?? 0) + chance / strip.length;
      });
    }
    chances = next;
  }
  return chances;
}

/** A game's reel sets by name, `base` first. */
export function reelSetEntries(reels: GameMath['reels']): [name: string, strips: Strips][] {
  return Object.entries(reels).flatMap(([name, strips]) => (strips ? [[name, strips]] : []));
}
