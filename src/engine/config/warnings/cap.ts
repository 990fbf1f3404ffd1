import type { GameMath } from '../../game.ts';
import { type Pay, paysOf, paytable, unitOf } from '../../paytable.ts';
import { mechanicsOf, sidePaysOf } from '../mechanic.ts';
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
  const cause = `is worth ${Number(multiple.toFixed(2))} bets, but a round pays at most ${math.cap}. Raise the cap, or lower this prize${rest}`;
  yield inMath('above-cap', path, cause);
}

function prizesOf(math: GameMath): Prize[] {
  const unit = unitOf(math);
  const prizes = (id: string, key: string, pays: readonly Pay[]): Prize[] =>
    pays.map(({ count, amount }) => [['symbols', id, key, String(count)], amount / unit]);
  return [
    ...paytable(math).flatMap(({ id, pays }) => prizes(id, 'pays', pays)),
    ...sidePaysOf(math).flatMap(({ id, key, table }) => prizes(id, key, paysOf(table, unit))),
    ...mechanicsOf(math).flatMap((each) => each.prizes?.(math) ?? []),
  ];
}
