import type { JSX } from 'preact';
import { mayTopUp } from '../store/gate.ts';
import type { ScreenProps } from './props.ts';

/** The way on from a balance that is too low, where there is one. */
export function TopUpButton({ state, text }: Pick<ScreenProps, 'state' | 'text'>): JSX.Element | null {
  if (!state.canTopUp) return null;
  return (
    <button
      type="button"
      class="pill primary"
      data-control="topUp"
      aria-disabled={!mayTopUp(state)}
      onClick={state.topUp}
    >
      {text.controls.topUpNow}
    </button>
  );
}
