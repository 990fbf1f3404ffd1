import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Bar } from '../../analysis/report/survey-tables.ts';
import { BankrollPlot, ConvergencePlot, DistributionPlot } from '../../report/plots.tsx';
import { TableView } from '../../report/table-view.tsx';
import { Form, SelectField, TextField } from '../parts/form.tsx';
import { ModeField } from '../parts/mode-field.tsx';
import type { StudioProps } from '../studio.ts';
import type { Measurement } from '../work/measurement.ts';
import { MaybeStale, staleWarning } from './maybe-stale.tsx';

const ROUNDS = new Map([1e6, 1e7, 1e8, 1e9].map((rounds) => [rounds.toLocaleString('en'), rounds]));

function Results({
  measurement,
  studio,
}: { measurement: Measurement } & Pick<StudioProps, 'studio'>): JSX.Element {
  const { bars, trace, bankroll, tables, mode } = measurement;
  const watch = ({ least, most, unit }: Bar): void =>
    studio.work.find({ mode, least: least / unit, most: most / unit, scenarios: [] });
  return (
    <>
      <DistributionPlot bars={bars} onPick={watch} />
      {tables.slice(1, 4).map((table) => (
        <TableView key={table.id} table={table} />
      ))}
      <ConvergencePlot trace={trace} />
      {bankroll && <BankrollPlot points={bankroll} />}
      {[...tables.slice(0, 1), ...tables.slice(4)].map((table) => (
        <TableView key={table.id} table={table} />
      ))}
    </>
  );
}

export function FiguresPanel({ state, studio }: StudioProps): JSX.Element {
  const { measurement, sample, game } = state;
  const results = useMemo(
    () => measurement && <Results measurement={measurement} studio={studio} />,
    [measurement, studio],
  );
  const { setSample, measure } = studio.work;
  return (
    <>
      <Form action="Measure" onSubmit={measure}>
        <ModeField game={game} start={sample.mode} onChoose={(mode) => setSample({ mode })} />
        <SelectField
          name="Rounds"
          options={[...ROUNDS.keys()]}
          start={sample.rounds.toLocaleString('en')}
          onChoose={(rounds) => setSample({ rounds: ROUNDS.get(rounds) ?? sample.rounds })}
        />
        <TextField name="Seed" start={sample.seed} onType={(seed) => setSample({ seed })} />
      </Form>
      {measurement && <MaybeStale warning={staleWarning(state, measurement.mathHash)}>{results}</MaybeStale>}
    </>
  );
}
