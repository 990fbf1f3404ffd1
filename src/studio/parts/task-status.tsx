import type { JSX } from 'preact';
import type { LaneName } from '../state/state.ts';
import type { StudioProps } from '../studio.ts';

/** A task's progress with its Cancel button, or how it ended if that was not well. */
export function TaskStatus({ state, studio, lane }: StudioProps & { lane: LaneName }): JSX.Element {
  const { status, fraction, message } = state.tasks[lane] ?? {};
  return (
    <div class="row task" data-task={lane} data-status={status}>
      {status === 'running' && (
        <>
          <progress value={fraction} aria-label="Progress" />
          <span class="note">{message}</span>
          <button type="button" onClick={() => studio.work.cancel(lane)}>
            Cancel
          </button>
        </>
      )}
      {status === 'cancelled' && <span class="note">Cancelled.</span>}
      {status === 'failed' && (
        <p class="fault" role="alert">
          {message}
        </p>
      )}
    </div>
  );
}
