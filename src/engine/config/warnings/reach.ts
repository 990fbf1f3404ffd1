import type { GameMath, Strips } from '../../game.ts';
import { risingEntries } from '../../weights.ts';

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
  return strips.reduce((sum, strip) => sum + mostInWindow(strip, board.rows, id), 0);
}

/** The longest run from the leftmost reel that can pay as this symbol. */
function longestRun({ symbols }: GameMath, strips: Strips, id: string): number {
  const { wild, scatter } = symbols[id] ?? {};
  const fits = (stop: string): boolean => stop === id || (!scatter && symbols[stop]?.wild === true);
  const gap = strips.findIndex((strip) => !strip.some(fits));
  const run = gap < 0 ? strips : strips.slice(0, gap);
  // Wilds alone pay as the one that opens the line, and never as a symbol that is not there.
  return (wild ? run.slice(0, 1) : run).some((strip) => strip.includes(id)) ? run.length : 0;
}

function canTumble(math: GameMath, strips: Strips): boolean {
  const most = math.lines ? longestRun : mostOnLanding;
  return (
    math.features?.tumble === true &&
    Object.entries(math.symbols).some(([id, { pays = {} }]) => {
      const [least] = risingEntries(pays);
      return least !== undefined && most(math, strips, id) >= least[0];
    })
  );
}

export interface Reach {
  /** The most of a symbol that a board can show. */
  onBoard(id: string): number;
  /** The highest count at which its `pays` can be read. */
  inWin(id: string): number;
}

export function reachOf(math: GameMath, strips: Strips): Reach {
  // Survivors of tumbles gather, so a symbol may come to fill any reel that has it.
  const gathers = canTumble(math, strips);
  const onBoard = (id: string): number =>
    gathers
      ? math.board.rows * strips.filter((strip) => strip.includes(id)).length
      : mostOnLanding(math, strips, id);
  return { onBoard, inWin: math.lines ? (id) => longestRun(math, strips, id) : onBoard };
}
