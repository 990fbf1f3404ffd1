import type { ComponentChildren, JSX } from 'preact';
import { hasErrors } from '../project/merge.ts';
import type { StudioState } from '../state/state.ts';

/** Says so if figures of this hash are not the draft's. */
export function staleWarning(
  { draft, game }: StudioState,
  mathHash: string | undefined,
  lead = 'These are of',
): string | undefined {
  if (mathHash !== game?.mathHash) return `${lead} earlier math, not the draft.`;
  return hasErrors(draft) ? `${lead} the last good math. The draft has errors.` : undefined;
}

/** Figures, dimmed under a warning while they are out of date. */
export function MaybeStale({
  warning,
  children,
}: {
  warning: string | undefined;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="maybe-stale" data-current={!warning}>
      {warning && <p class="warning">{warning}</p>}
      {children}
    </div>
  );
}
