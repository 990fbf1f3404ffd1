import type { GameMath } from '../../engine/game.ts';
import type { CounterName } from '../survey/bookkeeper.ts';
import { subjectsOf } from '../survey/subjects.ts';
import type { Survey } from '../survey/survey.ts';
import { headlineOf, methodOf, perRound } from './readings.ts';
import { type Entry, exactly, type Figure, type Table, type Unit } from './table.ts';

/** Random play beside the enumeration. Each error is that which the enumeration predicts for so many rounds. */
export function crossCheck(math: GameMath, exact: Survey, simulated: Survey): Table {
  const { ids, sources, combinations, watched, cells } = subjectsOf(math);
  const asSample: Survey = { ...exact, method: 'simulated' };
  const shrink = Math.sqrt(exact.sums.rounds / simulated.sums.rounds);
  const row = (name: string, read: (survey: Survey) => Figure): Entry[][] => {
    const [truth, seen] = [read(exact), read(simulated)];
    const error = shrink * (read(asSample).standardError ?? 0);
    if (truth.value === 0 && seen.value === 0) return [];
    return [[name, truth, seen, exactly(error > 0 ? (seen.value - truth.value) / error : 0, 'number')]];
  };
  const counted = (name: string, counter: CounterName, slot: number, unit: Unit): Entry[][] =>
    row(name, (survey) => perRound(survey, counter, slot, unit));
  return {
    id: 'cross-check',
    title: 'Cross-check of random play against the enumeration',
    note: `The second figure is ${methodOf(simulated)}. By chance, one row in twenty lies over 2 standard errors away.`,
    columns: ['Figure', 'Exact', 'Simulated', 'Standard errors apart'],
    rows: [
      ...row('RTP', (survey) => headlineOf(survey).rtp),
      ...row('Hit rate', (survey) => headlineOf(survey).hitRate),
      ...row('σ', (survey) => headlineOf(survey).sigma),
      ...sources
        .flatMap(({ crossChecks = [] }) => crossChecks)
        .flatMap(([label, counter, slot]) => counted(label, `mechanic:${counter}`, slot, 'percent')),
      ...combinations.flatMap(({ kind, count, symbol }, slot) =>
        kind === 'win' ? [] : counted(`${count} × ${ids[symbol]} (${kind})`, 'combinations', slot, 'odds'),
      ),
      ...watched.flatMap((symbol, index) =>
        Array.from({ length: cells + 1 }, (_, count) =>
          counted(`${count} ${ids[symbol]} visible`, 'visible', index * (cells + 1) + count, 'percent'),
        ).flat(),
      ),
    ],
  };
}
