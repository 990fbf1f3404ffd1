import { hasDecimals } from './fields.ts';
import { holdAndWinFaults } from './holdwin-checks.ts';
import { LIMITS } from './limits.ts';
import type { MathFile } from './math-schema.ts';
import type { Fault } from './read-yaml.ts';

/** Faults that lie between fields, which the schema cannot see. */
export function* mathFaults(math: MathFile): Generator<Fault> {
  yield* lineFaults(math);
  yield* symbolFaults(math);
  yield* featureFaults(math);
  yield* holdAndWinFaults(math);
}

function* lineFaults({ pay, lines, board }: MathFile): Generator<Fault> {
  if (pay === 'lines' && !lines)
    yield { path: ['pay'], cause: 'a game that pays on lines needs a "lines" list' };
  if (pay !== 'lines' && lines) yield { path: ['lines'], cause: 'lines need "pay: lines"' };
  for (const [index, rows] of (lines ?? []).entries()) {
    const path = ['lines', index];
    if (rows.length !== board.reels) {
      yield { path, cause: `has ${rows.length} rows, but a line needs one for each of ${board.reels} reels` };
    } else if (rows.some((row) => row >= board.rows)) {
      yield { path, cause: `leaves the board. Rows run from 0 (top) to ${board.rows - 1}` };
    }
  }
}

function* symbolFaults({ symbols, board, lines, pay }: MathFile): Generator<Fault> {
  const ids = Object.keys(symbols);
  if (ids.length === 0 || ids.length > LIMITS.symbols) {
    yield { path: ['symbols'], cause: `a game has 1 to ${LIMITS.symbols} symbols, not ${ids.length}` };
    return;
  }
  const cells = board.reels * board.rows;
  for (const [id, symbol] of Object.entries(symbols)) {
    const path = ['symbols', id];
    const twin = ids.find((other) => other.toUpperCase() === id.toUpperCase());
    if (twin !== id) yield { path, cause: `differs from ${twin} only in letter case, which strips ignore` };
    if (symbol.wild && pay !== 'lines') yield { path, cause: 'a wild needs "pay: lines"' };
    if (symbol.wild && symbol.scatter) yield { path, cause: 'cannot be both wild and scatter' };
    if (symbol.scatterPays && !symbol.scatter) yield { path, cause: 'scatterPays needs "scatter: true"' };
    for (const table of ['pays', 'scatterPays'] as const) {
      const onLines = table === 'pays' ? lines : undefined;
      const most = onLines ? board.reels : cells;
      for (const [count, amount] of Object.entries(symbol[table] ?? {})) {
        const at = [...path, table, count];
        if (Number(count) > most) yield { path: at, cause: `can never be won: the most possible is ${most}` };
        if (onLines && !hasDecimals(amount / onLines.length, 2)) {
          const cause = `${amount} over ${onLines.length} lines is not a whole hundredth of the bet. Use a multiple of ${onLines.length / 100}`;
          yield { path: at, cause };
        }
      }
    }
  }
}

function* featureFaults({ features = {}, symbols, buy, board }: MathFile): Generator<Fault> {
  const { multipliers, freeSpins, holdAndWin } = features;
  for (const [name, feature] of Object.entries({ multipliers, freeSpins, holdAndWin })) {
    if (!feature) continue;
    const path = ['features', name, 'symbol'];
    const symbol = Object.hasOwn(symbols, feature.symbol) ? symbols[feature.symbol] : undefined;
    if (!symbol) {
      const known = Object.keys(symbols).join(', ');
      yield { path, cause: `unknown symbol "${feature.symbol}". This game has ${known}` };
    } else if (name === 'freeSpins' && !symbol.scatter) {
      yield { path, cause: `${feature.symbol} needs "scatter: true" to start free spins` };
    } else if (name !== 'freeSpins' && (symbol.pays || symbol.wild || symbol.scatter)) {
      yield {
        path,
        cause: `${feature.symbol} carries a value, so it cannot also pay, be wild or be a scatter`,
      };
    }
  }
  if (holdAndWin && holdAndWin.symbol === multipliers?.symbol) {
    yield { path: ['features', 'holdAndWin', 'symbol'], cause: 'is already the multiplier symbol' };
  }
  const cells = board.reels * board.rows;
  if (Math.max(freeSpins?.count ?? 0, freeSpins?.retrigger?.count ?? 0) > cells) {
    yield { path: ['features', 'freeSpins'], cause: `asks for more symbols than the board's ${cells} cells` };
  }
  if (freeSpins?.runningMultiplier && !multipliers) {
    yield { path: ['features', 'freeSpins', 'runningMultiplier'], cause: 'needs the multipliers feature' };
  }
  if (buy && !features[buy.feature]) {
    yield { path: ['buy', 'feature'], cause: `this game has no ${buy.feature} feature to buy` };
  }
}
