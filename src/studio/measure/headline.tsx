import type { JSX } from 'preact';
import { EntryView } from '../../report/table-view.tsx';
import { TaskStatus } from '../parts/task-status.tsx';
import type { StudioProps } from '../studio.ts';

const NAMES = [
  ['rtp', 'RTP'],
  ['hitRate', 'Hit rate'],
  ['sigma', 'σ'],
  ['featureRate', 'Feature'],
  ['maxWin', 'Largest win'],
] as const;

export function Headline({ state, studio }: StudioProps): JSX.Element {
  const { measurement, game } = state;
  const current = measurement?.mathHash === game?.mathHash;
  const hasFeature = game?.math.features?.freeSpins || game?.math.features?.holdAndWin;
  return (
    <div class="headline" data-current={current}>
      <p>
        <b class={measurement?.exact ? 'badge exact' : 'badge'}>
          {!current ? 'Not yet measured' : measurement?.exact ? 'Exact' : 'Estimate, with 95% intervals'}
        </b>{' '}
        {measurement && (
          <span class="note">
            {current ? '' : 'Earlier math, '}
            {measurement.mode} mode, {measurement.method}
          </span>
        )}
      </p>
      <dl>
        {NAMES.filter(([key]) => key !== 'featureRate' || hasFeature).map(([key, name]) => (
          <div key={key} data-figure={key}>
            <dt>{name}</dt>
            <dd>
              <EntryView entry={measurement?.headline[key] ?? '…'} />
            </dd>
          </div>
        ))}
      </dl>
      <TaskStatus state={state} studio={studio} lane="measure" />
    </div>
  );
}
