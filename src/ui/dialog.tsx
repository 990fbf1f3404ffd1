import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from './icons.tsx';
import type { ScreenProps } from './props.ts';

interface DialogProps extends Pick<ScreenProps, 'state' | 'text'> {
  title: string;
  wide?: boolean;
  children: ComponentChildren;
  /** Stays in sight, however little room the rest has. */
  foot?: ComponentChildren;
}

/** A native modal dialog, which holds the focus and closes on Escape or a press outside it. */
export function Dialog({ state, text, title, wide, children, foot }: DialogProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  const close = (): void => state.openDialog(null);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and its key is Escape.
    <dialog
      ref={element}
      class={wide ? 'panel wide' : 'panel'}
      aria-labelledby="dialog-title"
      onClick={({ target }) => target === element.current && close()}
      onCancel={close}
      onClose={({ currentTarget }) => currentTarget?.isConnected && close()}
    >
      <header>
        <h2 id="dialog-title">{title}</h2>
        <IconButton icon="close" label={text.controls.close} onPress={close} />
      </header>
      <div class="dialog-body" tabIndex={wide ? 0 : undefined}>
        {children}
      </div>
      {foot}
    </dialog>
  );
}

interface ChoicesProps extends Pick<ScreenProps, 'state' | 'text'> {
  confirm: string;
  off: boolean;
  onConfirm(): void;
  /** By default, Cancel closes the dialog. */
  onCancel?: (() => void) | undefined;
}

/** The foot of a dialog that asks before it spends. */
export function Choices({ state, text, confirm, off, onConfirm, onCancel }: ChoicesProps): JSX.Element {
  return (
    <div class="choices">
      <button type="button" class="pill" onClick={onCancel ?? (() => state.openDialog(null))}>
        {text.controls.cancel}
      </button>
      <button type="button" class="pill primary" aria-disabled={off} onClick={() => off || onConfirm()}>
        {confirm}
      </button>
    </div>
  );
}
