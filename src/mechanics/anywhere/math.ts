import {
  type Algebra,
  amountsByCount,
  cellsOf,
  countReading,
  defineMechanic,
  type GameMath,
  landedCount,
  paytable,
} from '../../mechanic/index.ts';
import rules from './rules.ts';

function algebra(math: GameMath): Algebra {
  const readings = paytable(math).map(({ pays }, symbol) => {
    const amounts = amountsByCount(pays, math.board.reels * math.board.rows + 1);
    return countReading(
      (window) => landedCount(window, symbol),
      (count) => ({ wins: [{ symbol, count, pay: amounts[count] ?? 0 }] }),
    );
  });
  return { readings: () => readings };
}

export default defineMechanic({
  ...rules,
  title: 'Wins anywhere',
  evaluator: { mostCount: ({ board }) => cellsOf(board) },
  algebra,
  countRules: () => ({ paysByCount: true }),
  faults: ({ symbols }) =>
    Object.keys(symbols)
      .filter((id) => symbols[id]?.wild)
      .map((id) => ({
        path: ['symbols', id],
        cause: 'a wild needs "pay: lines", "pay: ways" or "pay: clusters"',
      })),
});
