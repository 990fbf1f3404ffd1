import { type ComponentChild, render } from 'preact';
import type { Artwork } from '../skin/artwork.ts';
import type { Palette } from '../skin/palette.ts';
import type { Words } from '../text/en.ts';
import { bareLobbyLink, hasLobby } from './links.ts';
import { Lobby, type LobbyProps, paletteStyle } from './lobby.tsx';
import { type ListedGame, Poster } from './poster.tsx';

/** `app` holds the lobby or the game. `curtain` covers it while it loads, or when it has failed. */
export function show(place: 'app' | 'curtain', content: ComponentChild): void {
  const element = document.getElementById(place);
  if (element) render(content, element);
}

export function applyPalette(palette: Palette): void {
  for (const [name, value] of Object.entries(paletteStyle(palette))) {
    document.documentElement.style.setProperty(name, value);
  }
}

let failed = false;

/** `opening` is undefined until the page knows which game it opens. */
export function showLoading(
  words: Words,
  opening: { game: ListedGame; artwork: Artwork } | undefined,
  fraction: number,
  note?: string,
): void {
  // Pictures go on arriving after one of them has failed.
  if (failed) return;
  show(
    'curtain',
    <section class="curtain loading" aria-label={words.page.loading}>
      {opening && <Poster {...opening} words={words} portraitWhen="(orientation: portrait)" />}
      <div class="loading-bar">
        <progress value={fraction} aria-label={words.page.loading} />
        {note && <p role="status">{note}</p>}
      </div>
    </section>,
  );
}

export function raiseCurtain(): void {
  show('curtain', null);
}

export function showLobby(props: LobbyProps): void {
  raiseCurtain();
  show('app', <Lobby {...props} />);
}

export function showFailure({ page }: Words, message: string): void {
  failed = true;
  show('app', null);
  show(
    'curtain',
    <main class="curtain">
      <div class="panel failure">
        <h1>{page.cannotOpen}</h1>
        <p role="alert">{message}</p>
        <div class="choices">
          <button type="button" class="pill" onClick={() => location.reload()}>
            {page.retry}
          </button>
          {hasLobby() && (
            <a class="pill primary" href={bareLobbyLink()}>
              {page.toLobby}
            </a>
          )}
        </div>
      </div>
    </main>,
  );
}
