import type { JSX } from 'preact';
import { FIRST_SPACING } from '../../analysis/tuning/targets.ts';
import { TableView } from '../../report/table-view.tsx';
import { Form, type FormValues, SelectField, TextField } from '../parts/form.tsx';
import { ModeField } from '../parts/mode-field.tsx';
import { TaskStatus } from '../parts/task-status.tsx';
import { hasErrors } from '../project/merge.ts';
import { tunedFiles } from '../project/tuned-files.ts';
import type { StudioProps } from '../studio.ts';

export const PRECISION = { name: 'RTP within ± points', range: { least: 0.01, most: 10 } };
const METHODS = ['new strips if needed', 'build new strips', 'only swap stops'] as const;
const ALL_MODES = 'all modes';
const BEFORE_TUNING = 'Before tuning';
const LINES_SHOWN = 12;

export function TunePanel({ state, studio }: StudioProps): JSX.Element {
  const { tuned, tuneLog, draft, game } = state;
  const mathHash = hasErrors(draft) ? undefined : game?.mathHash;
  const inUse = tuned?.mathHash === mathHash && tuned?.files['figures.json'] === draft.files['figures.json'];
  const editedSince = mathHash !== tuned?.from && mathHash !== tuned?.mathHash;
  const use = (): void => {
    if (!tuned) return;
    if (editedSince) studio.editor.keep(BEFORE_TUNING);
    studio.editor.replace(tunedFiles(draft.files, tuned));
  };
  const tune = (values: FormValues): void => {
    const hitRate = values.optional('Hit rate %', { least: 1, most: 100 });
    const every = values.optional('Feature 1 in', { least: 2, most: 1e6 });
    const targets = {
      rtp: values.number('Target RTP %', { least: 10, most: 200 }) / 100,
      precision: values.number(PRECISION.name, PRECISION.range) / 100,
      hitRate: hitRate && hitRate / 100,
      featureRate: every && 1 / every,
      sigma: values.optional('Volatility σ', { least: 0.1, most: 1000 }),
      mode: [ALL_MODES, ''].includes(values.text('Mode')) ? undefined : values.mode(),
    };
    const method = values.text('Method');
    const spacing = method === 'only swap stops' ? undefined : FIRST_SPACING;
    studio.work.tune(targets, { spacing, keepsNearStrips: method === METHODS[0] });
  };
  return (
    <>
      <p class="note">
        Tuning changes the strips, the weights of a feature's prizes and the cost of each buy, and then
        measures the result on seeds that it did not use. Half the interval takes four times as long.
      </p>
      <Form action="Tune" onSubmit={tune}>
        <ModeField game={game} first={ALL_MODES} />
        <TextField name="Target RTP %" start={96} />
        <TextField name="Hit rate %" hint="any" />
        <TextField name="Feature 1 in" hint="any" />
        <TextField name="Volatility σ" hint="any" />
        <TextField name={PRECISION.name} start={0.25} />
        <SelectField name="Method" options={METHODS} />
      </Form>
      <TaskStatus state={state} studio={studio} name="tune" />
      {tuned && (
        <>
          <div class="row">
            <b role="status">Targets {tuned.verdict}.</b>
            <button type="button" class="main" disabled={inUse} onClick={use}>
              Use it
            </button>
          </div>
          {editedSince && (
            <p class="warning" role="alert">
              This was made from earlier math. Using it replaces your edits to the math since then, and keeps
              the draft as “{BEFORE_TUNING}”, under Compare.
            </p>
          )}
          <TableView table={tuned.table} />
        </>
      )}
      <ol class="note">
        {tuneLog.slice(-LINES_SHOWN).map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ol>
    </>
  );
}
