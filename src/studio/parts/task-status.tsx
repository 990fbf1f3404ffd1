import type { JSX } from 'preact';
import type { TaskName } from '../state/state.ts';
import type { StudioProps } from '../studio.ts';
import type { TaskState } from '../work/task-runner.ts';

export function TaskStatus({ state, studio, name }: StudioProps & { name: TaskName }): JSX.Element {
  return <TaskBar name={name} task={state.tasks[name]} onCancel={() => studio.work.cancel(name)} />;
}

/** A task's progress with its Cancel button, or how it ended if that was not well. */
export function TaskBar({
  name,
  task,
  onCancel,
}: {
  name: string;
  task: TaskState | undefined;
  onCancel(): void;
}): JSX.Element {
  const { status, fraction, message } = task ?? {};
  return (
    <div class="row task" data-task={name} data-status={status}>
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
