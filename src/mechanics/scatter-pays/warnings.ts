import { cellsOf, type Finding, type GameMath, runsOf } from '../../mechanic/index.ts';
import { jackpotSymbols } from './jackpots.ts';

/** Jackpot symbols that pay for a whole board of them. */
export function boardFillers(math: GameMath): string[] {
  const { board, symbols } = math;
  if (board.rows === 1 || board.weights) return [];
  return jackpotSymbols(math).filter((id) => symbols[id]?.scatterPays?.[cellsOf(board)]);
}

/**
 * The odds of a jackpot that needs the whole board rest on two invariants: each reel holds its symbol in one stack,
 * exactly a column high, and no other symbol can fill a column. They are derived, so they are no part of the hash.
 */
export function* stackWarnings(math: GameMath): Generator<Finding> {
  const stacked = boardFillers(math);
  if (stacked.length === 0) return;
  for (const set of Object.keys(math.reels)) {
    for (const [reel, strip] of (math.reels[set] ?? []).entries()) {
      const runs = runsOf(strip);
      const rows = math.board.heights?.[reel] ?? math.board.rows;
      const at = { kind: 'strip-invariant', file: `reels/${set}.csv` } as const;
      for (const id of stacked) {
        const own = runs.filter((run) => run.id === id);
        if (own.length === 1 && own[0]?.length === rows) continue;
        const found = own.map(({ start, length }) => `${length} at stop ${start + 1}`).join(', ') || 'none';
        yield {
          ...at,
          path: [reel],
          place: `reel ${reel + 1}`,
          cause: `the jackpot's odds rest on one run of ${rows} ${id} on each reel, but this one has ${found}. Keep ${rows} together, and no others`,
        };
      }
      for (const { id, start, length } of runs) {
        if (length < rows || stacked.includes(id)) continue;
        yield {
          ...at,
          path: [reel, start],
          place: `reel ${reel + 1}, stop ${start + 1}`,
          cause: `${length} ${id} in a row can fill the column, which only ${stacked.join(' or ')} should do. Move one of them`,
        };
      }
    }
  }
}
