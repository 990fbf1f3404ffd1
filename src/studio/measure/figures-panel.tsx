import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Bar } from '../../analysis/report/survey-tables.ts';
import { WHOLE_BET } from '../../engine/money.ts';
import { BankrollPlot, ConvergencePlot, DistributionPlot } from '../../report/plots.tsx';
import { TableView } from '../../report/table-view.tsx';
import { Ask, Choose, type Filled, Form } from '../parts/form.tsx';
import type { StudioProps } from '../studio.ts';
import type { Measurement } from '../work/measurement.ts';

const ROUNDS = new Map([1e6, 1e7, 1e8, 1e9].map((rounds) => [rounds.toLocaleString('en'), rounds]));
const SEEDS = { least: 0, most: 2 ** 32, whole: true };

function Findings({
  measurement,
  studio,
}: { measurement: Measurement } & Pick<StudioProps, 'studio'>): JSX.Element {
  const { bars, trace, bankroll, tables, mode } = measurement;
  const watch = ({ least, most }: Bar): void =>
    studio.work.find({ mode, least: least / WHOLE_BET, most: most / WHOLE_BET, scenarios: [] });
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
  const findings = useMemo(
    () => measurement && <Findings measurement={measurement} studio={studio} />,
    [measurement, studio],
  );
  const again = (values: Filled): void =>
    studio.work.measure({
      mode: values.mode(),
      rounds: ROUNDS.get(values.text('Rounds')) ?? sample.rounds,
      seed: values.number('Seed', SEEDS),
    });
  return (
    <>
      <Form action="Measure" onSubmit={again}>
        {game?.math.buy && <Choose name="Mode" options={['base', 'buy']} />}
        <Choose name="Rounds" options={[...ROUNDS.keys()]} start={sample.rounds.toLocaleString('en')} />
        <Ask name="Seed" start={sample.seed} />
      </Form>
      {findings}
    </>
  );
}
