import type { GameMath } from '../../game.ts';
import { ladderOf } from '../../holdwin/feature/rules.ts';
import { WHOLE_BET } from '../../money.ts';
import { paytable } from '../../paytable.ts';
import { type Finding, inMath } from './finding.ts';

type Prize = [path: Finding['path'], multiple: number];

/** Prizes that the paytable promises and the cap would cut short. A low cap is one slip, so it gets one warning. */
export function* capFindings(math: GameMath): Generator<Finding> {
  const [top, ...others] = prizesOf(math)
    .filter(([, multiple]) => multiple > math.cap)
    .sort(([, a], [, b]) => b - a);
  if (!top) return;
  const [path, multiple] = top;
  const rest = others.length > 0 ? ` and ${others.length} more` : '';
  const cause = `is worth ${multiple} bets, but a round pays at most ${math.cap}. Raise the cap, or lower this prize${rest}`;
  yield inMath('above-cap', path, cause);
}

function prizesOf(math: GameMath): Prize[] {
  const prizes = paytable(math).flatMap((symbol) =>
    (['pays', 'scatterPays'] as const).flatMap((table) =>
      symbol[table].map(
        ({ count, amount }): Prize => [['symbols', symbol.id, table, String(count)], amount / WHOLE_BET],
      ),
    ),
  );
  const hold = math.features?.holdAndWin;
  if (!hold) return prizes;
  const path = ['features', 'holdAndWin'];
  for (const [tier, multiple] of ladderOf(hold)) prizes.push([[...path, 'jackpots', tier], multiple]);
  if (typeof hold.fullBoardAward === 'number')
    prizes.push([[...path, 'fullBoardAward'], hold.fullBoardAward]);
  return prizes;
}
