import type { DraftEditor } from '../state/draft-editor.ts';

/** A field that is no part of the draft keeps the browser's own undo. Those that are have `data-draft`. */
const OWN_UNDO = 'form *, textarea, input:not([type], [data-draft])';

/** Ctrl+Z and Ctrl+Y, and the moves that end a step to undo: leaving a field, Enter, and typing over a selection. */
export function listenForUndo(editor: DraftEditor, signal: AbortSignal): void {
  const onKey = (event: KeyboardEvent): void => {
    const key = event.key.toLowerCase();
    if (key === 'enter') editor.endStep();
    const undoes = (event.ctrlKey || event.metaKey) && !event.altKey && (key === 'z' || key === 'y');
    if (!undoes || (event.target instanceof Element && event.target.matches(OWN_UNDO))) return;
    event.preventDefault();
    (event.shiftKey || key === 'y' ? editor.redo : editor.undo)();
  };
  const beforeInput = ({ target }: Event): void => {
    if (target instanceof HTMLInputElement && target.selectionStart !== target.selectionEnd) editor.endStep();
  };
  addEventListener('keydown', onKey, { signal, capture: true });
  addEventListener('beforeinput', beforeInput, { signal });
  addEventListener('focusout', editor.endStep, { signal });
}
