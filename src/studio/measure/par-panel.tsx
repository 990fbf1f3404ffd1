import type { JSX } from 'preact';
import { PAR_ENDINGS, PAR_FILES } from '../../report/par-files.tsx';
import { TableView } from '../../report/table-view.tsx';
import { download } from '../parts/files.tsx';
import { Ask, Form } from '../parts/form.tsx';
import { TaskStatus } from '../parts/task-status.tsx';
import type { StudioProps } from '../studio.ts';
import { PRECISION } from './tune-panel.tsx';

const PREVIEWED = ['identity', 'modes', 'cross-check'];

export function ParPanel({ state, studio }: StudioProps): JSX.Element {
  const { sheet, game, sample } = state;
  const { work } = studio;
  return (
    <>
      <h2>Record figures</h2>
      <p class="note">
        Writes figures.json, from which the help takes its RTP, and the seeds of rare scenarios.
      </p>
      <Form
        action="Record figures"
        onSubmit={(values) => work.record(values.number(PRECISION.name, PRECISION.range) / 100)}
      >
        <Ask name={PRECISION.name} start={0.1} />
      </Form>
      <TaskStatus state={state} studio={studio} lane="record" />
      <h2>PAR sheet</h2>
      <p class="note">
        With {sample.rounds.toLocaleString('en')} rounds of seed {sample.seed}, as set under Figures. An exact
        game uses them for its cross-check.
      </p>
      <div class="row">
        <button type="button" class="main" onClick={work.par}>
          Make the sheet
        </button>
        {sheet &&
          PAR_ENDINGS.map((ending) => (
            <button
              key={ending}
              type="button"
              onClick={() => download(`${sheet.game}-par.${ending}`, PAR_FILES[ending](sheet))}
            >
              Save {ending.toUpperCase()}
            </button>
          ))}
        {sheet && sheet.mathHash !== game?.mathHash && <span class="warning">Made from earlier math</span>}
      </div>
      <TaskStatus state={state} studio={studio} lane="par" />
      {sheet?.tables
        .filter(({ id }) => PREVIEWED.includes(id))
        .map((table) => (
          <TableView key={table.id} table={table} />
        ))}
    </>
  );
}
