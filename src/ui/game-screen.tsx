import { createRef, type FunctionComponent, type JSX, type RefObject } from 'preact';
import type { Artwork } from '../skin/artwork.ts';
import type { GameStore } from '../store/game-store.ts';
import type { Dialog, GameState } from '../store/state.ts';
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
import { FLEETING, useFollowing } from './use-store.ts';

export type ModeControls = typeof import('./mode-controls.tsx');

const DIALOGS: Record<Exclude<Dialog, 'antes'>, FunctionComponent<ScreenProps>> = {
  help: HelpDialog,
  bets: BetsDialog,
  buy: BuyDialog,
  menu: MenuDialog,
  autoplay: AutoplayDialog,
  history: HistoryDialog,
};

function dialogOf(
  { dialog, chosenBuy }: GameState,
  modes?: ModeControls,
): FunctionComponent<ScreenProps> | null | undefined {
  if (dialog === 'antes') return modes?.AntesDialog;
  return dialog === 'buy' && chosenBuy === null ? modes?.BuyMenu : dialog && DIALOGS[dialog];
}

/** The board's place on the page, and what a screen reader is told of it. */
function Board({
  store,
  text,
  area,
}: {
  store: GameStore;
  text: Text;
  area: RefObject<HTMLDivElement | null>;
}): JSX.Element {
  const state = useFollowing(store, 'view');
  return (
    <>
      <div ref={area} class="area" role="img" aria-label={describeBoard(state, text)} />
      <p class="unseen" role="status" aria-live="polite">
        {spokenResult(state, text)}
      </p>
    </>
  );
}

/** When the control that had the focus goes away, the big button takes it or, in a dialog, Close. */
function keepFocus(had: Element | null): void {
  if (had?.isConnected !== false || document.activeElement !== document.body) return;
  const close = document.querySelector<HTMLElement>('dialog[open] header button');
  (close ?? [...document.querySelectorAll<HTMLElement>('.main-button button')].at(-1))?.focus();
}

/** Draws the controls, keeps them on the store, and returns the elements that the stage needs. */
export function mountGame(
  store: GameStore,
  artwork: Artwork,
  text: Text,
  modes?: ModeControls,
): { canvas: HTMLCanvasElement; area: HTMLElement } {
  const canvas = createRef<HTMLCanvasElement>();
  const area = createRef<HTMLDivElement>();
  let drawing = false;
  const draw = (): void => {
    const focused = document.activeElement;
    drawing = true;
    const props = { state: store.getState(), artwork, text };
    const { phase, skip, replayOnly } = props.state;
    const Open = dialogOf(props.state, modes);
    show(
      'app',
      <main class="game" inert={phase === 'loading'}>
        <h1 class="unseen">{artwork.title}</h1>
        <canvas ref={canvas} onPointerDown={skip} />
        <StatusLine {...props} />
        <Board store={store} text={text} area={area} />
        {replayOnly ? (
          <ReplayControls {...props} store={store} ticket={replayOnly} />
        ) : (
          <Controls {...props} store={store}>
            {modes && <modes.AnteSwitch {...props} />}
          </Controls>
        )}
        <Notices {...props} />
        {Open && <Open {...props} />}
      </main>,
    );
    keepFocus(focused);
    drawing = false;
  };
  draw();
  const keys = (Object.keys(store.getState()) as (keyof GameState)[]).filter(
    (key) => !FLEETING.includes(key),
  );
  store.subscribe((state, previous) => keys.some((key) => state[key] !== previous[key]) && draw());
  watchPresses(store, () => drawing);
  if (!canvas.current || !area.current) throw new Error('The page has no place for the game.');
  return { canvas: canvas.current, area: area.current };
}
