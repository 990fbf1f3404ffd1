import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { StudioProps } from '../studio.ts';

export function GameFrame({ state }: StudioProps): JSX.Element {
  const [phone, setPhone] = useState(false);
  return (
    <div class={phone ? 'game-frame phone' : 'game-frame'}>
      <iframe key={state.opening} title="Game" src="?preview&lang=en" allow="fullscreen" />
      <div class="row">
        <span class="note">This game has a wallet of its own.</span>
        <span class="gap" />
        <button type="button" aria-pressed={phone} onClick={() => setPhone(!phone)}>
          Phone
        </button>
      </div>
    </div>
  );
}
