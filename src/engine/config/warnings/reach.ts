import type { GameMath, Strips } from '../../game.ts';
import { heightsOf } from '../../heights.ts';
import { risingEntries } from '../../weights.ts';
import { changesBoard, evaluatorOf } from '../mechanic.ts';

// Each of these is an upper bound, so that nothing which can happen is ever called unreachable.

function mostInWindow(strip: readonly string[], rows: number, id: string): number {
  let most = 0;
  for (let stop = 0; stop < strip.length; stop++) {
    let shown = 0;
    for (let row = 0; row < rows; row++) if (strip[(stop + row) % strip.length] === id) shown++;
    most = Math.max(most, shown);
  }
  return most;
}

function mostOnLanding({ board }: GameMath, strips: Strips, id: string): number {
  return heightsOf(board).reduce((sum, rows, reel) => sum + mostInWindow(strips[reel] ?? [], rows, id), 0);
}

export interface Reach {
  /** The most of a symbol that a board can show. */
  onBoard(id: string): number;
  /** The highest count at which its `pays` can be read. */
  inWin(id: string): number;
}

export function reachOf(math: GameMath, strips: Strips): Reach {
  const evaluator = evaluatorOf(math);
  const inWin = (id: string, shown: (id: string) => number): number =>
    evaluator?.reach?.(math, strips, id) ?? shown(id);
  const landing = (id: string): number => mostOnLanding(math, strips, id);
  const canWin = Object.entries(math.symbols).some(([id, { pays = {} }]) => {
    const [least] = risingEntries(pays);
    return least !== undefined && inWin(id, landing) >= least[0];
  });
  // Where wins are refilled the other symbols gather, so one may come to fill any reel that has it.
  const onBoard =
    canWin && changesBoard(math, 'refills')
      ? (id: string): number =>
          heightsOf(math.board).reduce((sum, rows, reel) => sum + (strips[reel]?.includes(id) ? rows : 0), 0)
      : landing;
  return { onBoard, inWin: (id) => inWin(id, onBoard) };
}
