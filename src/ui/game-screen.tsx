import { createRef, type FunctionComponent } from 'preact';
import type { Artwork } from '../skin/artwork.ts';
import type { GameStore } from '../store/game-store.ts';
import type { Dialog } from '../store/state.ts';
import type { Text } from '../text/text.ts';
import { AutoplayDialog } from './autoplay-dialog.tsx';
import { BetsDialog, BuyDialog } from './bet-dialogs.tsx';
import { Controls, ReplayControls } from './controls.tsx';
import { HelpDialog } from './help/help-dialog.tsx';
import { HistoryDialog } from './history-dialog.tsx';
import { MenuDialog } from './menu-dialog.tsx';
import { Notices } from './notices.tsx';
import { watchPresses } from './presses.ts';
import type { ScreenProps } from './props.ts';
import { show } from './screens.tsx';
import { describeBoard, spokenResult } from './spoken.ts';
import { StatusLine } from './status-line.tsx';

const DIALOGS: Record<Dialog, FunctionComponent<ScreenProps>> = {
  help: HelpDialog,
  bets: BetsDialog,
  buy: BuyDialog,
  menu: MenuDialog,
  autoplay: AutoplayDialog,
  history: HistoryDialog,
};

/** When the control that had the focus goes away, the big button takes it. */
function keepFocus(had: Element | null): void {
  if (had?.isConnected === false && document.activeElement === document.body)
    [...document.querySelectorAll<HTMLElement>('.main-button button')].at(-1)?.focus();
}

/** Draws the controls, keeps them on the store, and returns the elements that the stage needs. */
export function mountGame(
  store: GameStore,
  artwork: Artwork,
  text: Text,
): { canvas: HTMLCanvasElement; area: HTMLElement } {
  const canvas = createRef<HTMLCanvasElement>();
  const area = createRef<HTMLDivElement>();
  let drawing = false;
  const draw = (): void => {
    const focused = document.activeElement;
    drawing = true;
    const props = { state: store.getState(), artwork, text };
    const { dialog, phase, skip, only } = props.state;
    const Open = dialog && DIALOGS[dialog];
    show(
      'app',
      <main class="game" inert={phase === 'loading'}>
        <h1 class="unseen">{artwork.title}</h1>
        <canvas ref={canvas} onPointerDown={skip} />
        <StatusLine {...props} />
        <div ref={area} class="area" role="img" aria-label={describeBoard(props.state, text)} />
        <p class="unseen" role="status" aria-live="polite">
          {spokenResult(props.state, text)}
        </p>
        {only ? <ReplayControls {...props} ticket={only} /> : <Controls {...props} />}
        <Notices {...props} />
        {Open && <Open {...props} />}
      </main>,
    );
    keepFocus(focused);
    drawing = false;
  };
  draw();
  store.subscribe(draw);
  watchPresses(store, () => drawing);
  if (!canvas.current || !area.current) throw new Error('The page has no place for the game.');
  return { canvas: canvas.current, area: area.current };
}
