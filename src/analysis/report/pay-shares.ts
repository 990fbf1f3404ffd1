import { sidePaysOf } from '../../engine/config/mechanic.ts';
import type { GameMath } from '../../engine/game.ts';
import type { Solution } from '../exact/solution.ts';
import { subjectsOf } from '../survey/subjects.ts';
import type { Survey } from '../survey/survey.ts';
import { returned } from './readings.ts';
import { exactly, type Figure } from './table.ts';

/**
 * Each pay's part of the RTP, with all that multiplies it, by its path in `math.yaml`, such as `symbols.A.pays.3`.
 * The solution's are exact, and leave out the cap.
 */
export function payShares(
  math: GameMath,
  survey: Survey,
  solution: Solution | undefined,
): Record<string, Figure> {
  const { ids, combinations } = subjectsOf(math);
  const sides = sidePaysOf(math);
  const solved = combinations.map(() => 0);
  for (const { symbol, count, isSide, rtp } of solution?.combinations ?? []) {
    const slot = combinations.findLastIndex(
      (pay) => ids[pay.symbol] === symbol && pay.count <= count && (pay.kind !== 'win') === isSide,
    );
    if (slot >= 0) solved[slot] = (solved[slot] ?? 0) + rtp;
  }
  return Object.fromEntries(
    combinations.map(({ symbol, count, kind }, slot) => {
      const key = sides.find((side) => side.id === ids[symbol] && side.kind === kind)?.key ?? 'pays';
      const share = solution
        ? exactly(solved[slot] ?? 0, 'percent')
        : returned(survey, 'combinationPays', slot);
      return [`symbols.${ids[symbol]}.${key}.${count}`, share];
    }),
  );
}
