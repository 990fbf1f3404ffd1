import type { JSX } from 'preact';
import { PAR_ENDINGS, PAR_FILES } from '../../report/par-files.tsx';
import { TableView } from '../../report/table-view.tsx';
import { download } from '../parts/files.tsx';
import { Form, TextField } from '../parts/form.tsx';
import { TaskStatus } from '../parts/task-status.tsx';
import type { ParResult, StudioState } from '../state/state.ts';
import type { StudioProps } from '../studio.ts';
import { MaybeStale, staleWarning } from './maybe-stale.tsx';
import { PRECISION } from './tune-panel.tsx';

const PREVIEWED = ['identity', 'modes', 'volatility', 'range', 'cross-check'];

/** Why the sheet is not the one that the button would make now. */
function outdated(state: StudioState, { sheet, game: then, rounds }: ParResult): string | undefined {
  const { game, sample } = state;
  const [before, now] = [then, game].map((each) =>
    JSON.stringify([each?.fileHash, each?.theme.title, each?.figures]),
  );
  const sameSample = rounds === sample.rounds && sheet.seed === Number(sample.seed);
  return (
    staleWarning(state, sheet.mathHash, 'Made from') ??
    (before === now ? undefined : 'Made from the same math, but from earlier files.') ??
    (sameSample ? undefined : `Made with ${rounds.toLocaleString('en')} rounds of seed ${sheet.seed}.`)
  );
}

export function ParPanel({ state, studio }: StudioProps): JSX.Element {
  const { par, sample } = state;
  const sheet = par?.sheet;
  const warning = par && outdated(state, par);
  const name = warning ? `${sheet?.game}-earlier-par` : `${sheet?.game}-par`;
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
        <TextField name={PRECISION.name} start={0.1} />
      </Form>
      <TaskStatus state={state} studio={studio} name="record" />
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
              onClick={() =>
                studio.attempt(async () => download(`${name}.${ending}`, await PAR_FILES[ending](sheet)))
              }
            >
              Save {ending.toUpperCase()}
            </button>
          ))}
      </div>
      <TaskStatus state={state} studio={studio} name="par" />
      <MaybeStale warning={warning}>
        {sheet?.tables
          .filter(({ id }) => PREVIEWED.includes(id))
          .map((table) => (
            <TableView key={table.id} table={table} />
          ))}
      </MaybeStale>
    </>
  );
}
