import type { GameMath, Strips } from './game.ts';
import { type Board, heightChances } from './heights.ts';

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

/** The chance that a landing shows exactly 0, 1, 2… of the given symbols. A number stands for a board of so many rows. */
export function countChances(strips: Strips, shape: Board | number, symbols: readonly string[]): number[] {
  const board = typeof shape === 'number' ? { reels: strips.length, rows: shape } : shape;
  let chances = [1];
  for (const [reel, strip] of strips.entries()) {
    const next = new Array<number>(chances.length + (board.heights?.[reel] ?? board.rows)).fill(0);
    for (const [rows, share] of heightChances(board, reel)) {
      for (let stop = 0; stop < strip.length; stop++) {
        let shown = 0;
        for (let row = 0; row < rows; row++) {
          if (symbols.includes(strip[(stop + row) % strip.length] ?? '')) shown++;
        }
        chances.forEach((chance, before) => {
          next[before + shown] = (next[before + shown] ?? 0) + (chance * share) / strip.length;
        });
      }
    }
    chances = next;
  }
  return chances;
}

/** A game's reel sets by name, `base` first. */
export function reelSetEntries(reels: GameMath['reels']): [name: string, strips: Strips][] {
  return Object.entries(reels).flatMap(([name, strips]) => (strips ? [[name, strips]] : []));
}
