import type { GameMath, Strips } from '../game.ts';
import { GameError } from '../game-error.ts';
import { risingEntries } from '../weights.ts';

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

function chanceInFreeSpin({ reels, board }: GameMath, least: number, ids: readonly string[]): number {
  return countChances(reels.free ?? reels.base, board.rows, ids)
    .slice(least)
    .reduce((sum, chance) => sum + chance, 0);
}

/** How many spins a free spin's landing adds on average. Tumbles can only bring more. */
export function spinsAdded(math: GameMath): number {
  const { symbol = '', retrigger } = math.features?.freeSpins ?? {};
  return retrigger ? chanceInFreeSpin(math, retrigger.count, [symbol]) * retrigger.spins : 0;
}

export function addsEndlessly(added: number): boolean {
  return added >= 1 - 1e-9;
}

/** Only the cap ends free spins that retrigger faster than they run out, and without wins it is never reached. */
export function refuseEndlessFreeSpins(math: GameMath): void {
  const { features, reels, symbols } = math;
  const added = spinsAdded(math);
  if (!addsEndlessly(added)) return;
  const wilds = Object.keys(symbols).filter((id) => symbols[id]?.wild);
  const canWin = Object.entries(symbols).some(([id, { pays, scatterPays }]) =>
    [pays, scatterPays].some(
      (table) => table && chanceInFreeSpin(math, risingEntries(table)[0]?.[0] ?? 0, [id, ...wilds]) > 0,
    ),
  );
  if (canWin) return;
  throw new GameError(
    `reels/${reels.free ? 'free' : 'base'}.csv: free spins would never end. Each one adds ${added.toFixed(2)} more on average and none can win. Put fewer ${features?.freeSpins?.symbol} on the strips.`,
  );
}
