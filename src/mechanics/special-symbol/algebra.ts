import { type Algebra, amountsByCount, countReading, type GameMath, paytable } from '../../mechanic/index.ts';
import { choicesOf, FEATURE } from './rules.ts';

export function algebra(math: GameMath, feature: string): Algebra {
  if (feature !== FEATURE) return {};
  const table = paytable(math);
  const choices = choicesOf(math);
  const total = choices.reduce((sum, { weight }) => sum + weight, 0);
  return {
    choices: choices.map(({ symbol, weight }) => {
      const pays = amountsByCount(table[symbol]?.pays ?? [], math.board.reels + 1);
      const reading = countReading(
        ({ cells }) => Number(cells.some((cell) => cell.symbol === symbol)),
        (count) => ({ wins: (math.lines ?? []).map(() => ({ symbol, count, pay: pays[count] ?? 0 })) }),
      );
      return { chance: weight / total, readings: [reading] };
    }),
  };
}
