import { TABLE_DRAWN } from '../../engine/config/mechanic-algebra.ts';
import type { GameMath } from '../../engine/game.ts';
import { tableFeatureOf } from './methods.ts';
import { addTo, type RoundFigures, type SpinFigures, sumOf } from './spin.ts';
import { StateSet } from './state-set.ts';

/**
 * Takes an opening whose spins hold `TABLE_DRAWN` wherever it triggers a draw from a table, and makes that draw part of
 * it. A draw is independent of the spin, so each such outcome becomes one for each row of the table.
 */
export function withTableDrawn(
  math: GameMath,
  opening: SpinFigures,
): Pick<RoundFigures, 'opening' | 'table'> {
  const mechanic = tableFeatureOf(math);
  const rows = mechanic?.tableFeature?.(math);
  if (!mechanic || !rows) return { opening };
  const drawn = (spins: number): typeof rows =>
    spins < TABLE_DRAWN
      ? [{ chance: 1, win: 0, spins }]
      : rows.map((row) => ({ ...row, spins: row.spins + spins - TABLE_DRAWN }));

  const awards = new Map<number, number>();
  for (const [spins, chance] of opening.awards) {
    for (const row of drawn(spins)) addTo(awards, row.spins, chance * row.chance);
  }
  const outcomes = new StateSet();
  for (const { win, spins, chance } of opening.outcomes ?? []) {
    for (const row of drawn(spins)) outcomes.addEnded(win + row.win, row.spins, chance * row.chance);
  }
  const rate = sumOf(opening.awards, ([spins, chance]) => (spins < TABLE_DRAWN ? 0 : chance));
  const mean = rate * sumOf(rows, ({ chance, win }) => chance * win);
  const rateAlone =
    (opening.awards.get(TABLE_DRAWN) ?? 0) * sumOf(rows, (row) => (row.spins ? 0 : row.chance));
  return {
    table: { name: mechanic.name, rate, rateAlone, mean },
    opening: {
      mean: opening.mean + mean,
      wins: opening.wins,
      awards,
      most: opening.most + (rate > 0 ? Math.max(...rows.map(({ win }) => win)) : 0),
      outcomes: opening.outcomes && outcomes.outcomes(),
    },
  };
}
