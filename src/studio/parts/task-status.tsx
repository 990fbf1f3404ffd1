import type { JSX } from 'preact';
import type { LaneName } from '../state/state.ts';
import type { StudioProps } from '../studio.ts';
import type { TaskState } from '../work/lane.ts';

export function TaskStatus({ state, studio, lane }: StudioProps & { lane: LaneName }): JSX.Element {
  return <TaskBar lane={lane} task={state.tasks[lane]} onCancel={() => studio.work.cancel(lane)} />;
}

/** A task's progress with its Cancel button, or how it ended if that was not well. */
export function TaskBar({
  lane,
  task,
  onCancel,
}: {
  lane: string;
  task: TaskState | undefined;
  onCancel(): void;
}): JSX.Element {
  const { status, fraction, message } = task ?? {};
  return (
    <div class="row task" data-task={lane} data-status={status}>
      {status === 'running' && (
        <>
          <progress value={fraction} aria-label="Progress" />
          <span class="note">{message}</span>
          <button type="button" onClick={onCancel}>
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
