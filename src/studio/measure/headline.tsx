import type { JSX } from 'preact';
import { triggersOf } from '../../engine/config/mechanic.ts';
import { EntryView } from '../../report/table-view.tsx';
import { TaskStatus } from '../parts/task-status.tsx';
import { hasErrors } from '../project/merge.ts';
import type { StudioProps } from '../studio.ts';

const NAMES = [
  ['rtp', 'RTP'],
  ['change', 'Last edit'],
  ['hitRate', 'Hit rate'],
  ['sigma', 'σ'],
  ['featureRate', 'Feature'],
  ['maxWin', 'Largest win'],
] as const;

export function Headline({ state, studio }: StudioProps): JSX.Element {
  const { measurement, game } = state;
  const measured = measurement?.mathHash === game?.mathHash;
  const broken = hasErrors(state.draft);
  const current = measured && !broken;
  const method = measurement?.exact
    ? 'Exact'
    : measurement?.isRtpExact
      ? 'Exact RTP'
      : 'Estimate, with 95% intervals';
  const figures = measurement && { ...measurement.headline, change: measurement.change ?? '–' };
  const hasFeature = game && triggersOf(game.math).length > 0;
  return (
    <div class="headline" data-current={current}>
      <p>
        <b class={current && measurement?.isRtpExact ? 'badge exact' : 'badge'}>
          {broken ? 'The draft has errors' : measured ? method : 'Not yet measured'}
        </b>{' '}
        {measurement && (
          <span class="note">
            {current ? '' : measured ? 'Last good math, ' : 'Earlier math, '}
            {measurement.mode} mode, {measurement.method}
          </span>
        )}
      </p>
      <dl>
        {NAMES.filter(([key]) => key !== 'featureRate' || hasFeature).map(([key, name]) => (
          <div key={key} data-figure={key}>
            <dt>{name}</dt>
            <dd>
              <EntryView entry={figures ? figures[key] : '…'} />
            </dd>
          </div>
        ))}
      </dl>
      <TaskStatus state={state} studio={studio} name="measure" />
    </div>
  );
}
