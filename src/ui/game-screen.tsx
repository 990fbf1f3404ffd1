import { createRef, type FunctionComponent } from 'preact';
import type { Artwork } from '../skin/artwork.ts';
import type { GameStore } from '../store/game-store.ts';
import type { Dialog } from '../store/state.ts';
import type { Text } from '../text/text.ts';
import { BetsDialog, BuyDialog } from './bet-dialogs.tsx';
import { Controls } from './controls.tsx';
import { HelpDialog } from './help/help-dialog.tsx';
import { Notices } from './notices.tsx';
import type { ScreenProps } from './props.ts';
import { show } from './screens.tsx';
import { listenForSpaceBar } from './space-bar.ts';

const DIALOGS: Record<Dialog, FunctionComponent<ScreenProps>> = {
  help: HelpDialog,
  bets: BetsDialog,
  buy: BuyDialog,
};

/** Draws the controls, keeps them on the store, and returns the elements that the stage needs. */
export function mountGame(
  store: GameStore,
  artwork: Artwork,
  text: Text,
): { canvas: HTMLCanvasElement; area: HTMLElement } {
  const canvas = createRef<HTMLCanvasElement>();
  const area = createRef<HTMLDivElement>();
  const draw = (): void => {
    const props = { state: store.getState(), artwork, text };
    const { dialog, phase, skip } = props.state;
    const Open = dialog && DIALOGS[dialog];
    show(
      'app',
      <main class="game" inert={phase === 'loading'}>
        <h1 class="unseen">{artwork.title}</h1>
        <canvas ref={canvas} onPointerDown={skip} />
        <div ref={area} class="area" />
        <Controls {...props} />
        <Notices {...props} />
        {Open && <Open {...props} />}
      </main>,
    );
  };
  draw();
  store.subscribe(draw);
  listenForSpaceBar(store);
  if (!canvas.current || !area.current) throw new Error('The page has no place for the game.');
  return { canvas: canvas.current, area: area.current };
}
