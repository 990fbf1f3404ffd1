import type { JSX } from 'preact';
import { Dialog } from './dialog.tsx';
import { Icon } from './icons.tsx';
import { LanguagePicker } from './language-picker.tsx';
import { handoverLink, hasLobby, lobbyLink } from './links.ts';
import type { ScreenProps } from './props.ts';

export function MenuDialog({ state, text }: ScreenProps): JSX.Element {
  const { menu, controls } = text;
  const { wallet } = state;
  const toggleFullScreen = (): void => {
    state.openDialog(null);
    // A browser may refuse, and then nothing changes.
    (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen()
    ).catch(() => {});
  };
  return (
    <Dialog state={state} text={text} title={controls.menu}>
      <div class="menu">
        {hasLobby() && (
          <a class="pill" href={lobbyLink()}>
            <Icon name="lobby" /> {menu.lobby}
          </a>
        )}
        <button type="button" class="pill" onClick={() => state.openDialog('history')}>
          <Icon name="history" /> {text.history.title}
        </button>
        {document.fullscreenEnabled && !state.switches.disabledFullscreen && (
          <button type="button" class="pill" onClick={toggleFullScreen}>
            <Icon name="fullScreen" /> {document.fullscreenElement ? menu.leaveFullScreen : menu.fullScreen}
          </button>
        )}
        <label class="field">
          {menu.volume}
          <input
            type="range"
            min="0"
            max="100"
            step="5"
            value={Math.round(state.settings.volume * 100)}
            onInput={({ currentTarget }) =>
              state.change({ volume: currentTarget.valueAsNumber / 100, muted: false })
            }
          />
        </label>
        <label class="field">
          {menu.batterySaver}
          <input
            type="checkbox"
            checked={state.settings.batterySaver}
            onChange={({ currentTarget }) => state.change({ batterySaver: currentTarget.checked })}
          />
        </label>
        {!state.social && <LanguagePicker words={text} />}
        {wallet && (
          <p class="fine">{wallet.host ? menu.serverWallet(wallet.name, wallet.host) : menu.localWallet}</p>
        )}
        {wallet?.others?.map(({ name, handover }) => (
          <a key={name} class="pill" href={`#${handover}`}>
            {menu.switchWallet(name)}
          </a>
        ))}
        {state.handover && (
          <label class="handover">
            <b>{menu.handover}</b> {menu.handoverNote}
            <input
              readOnly
              value={handoverLink(state.config.game_id, state.handover)}
              onFocus={({ currentTarget }) => currentTarget.select()}
            />
          </label>
        )}
      </div>
    </Dialog>
  );
}
