import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { previewLink } from '../links.ts';

/** The frame loads again whenever `frameKey` changes. */
export function GameFrame({ frameKey }: { frameKey: number }): JSX.Element {
  const [phone, setPhone] = useState(false);
  return (
    <div class={phone ? 'game-frame phone' : 'game-frame'}>
      <iframe key={frameKey} title="Game" src={previewLink()} allow="fullscreen" />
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
