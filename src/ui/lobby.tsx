import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Catalog } from '../engine/site.ts';
import { artworkOf } from '../skin/artwork.ts';
import type { Palette } from '../skin/palette.ts';
import type { Words } from '../text/en.ts';
import { LanguagePicker } from './language-picker.tsx';
import { gameLink, studioLink } from './links.ts';
import { type ListedGame, Poster } from './poster.tsx';

export function paletteStyle(palette: Palette): Record<string, string> {
  return {
    '--accent': palette.accent,
    '--accent-dark': palette.accentDark,
    '--panel': palette.panel,
    '--glow': palette.glow,
    '--display': palette.fontFamily,
    '--display-weight': String(palette.fontWeight),
  };
}

/** lobby.css lays tiles on their side on the other screens. */
const UPRIGHT_TILES = '(orientation: landscape), (min-width: 661px)';
const MOTES = [0, 1, 2, 3, 4, 5];

function Tile({ game, words }: { game: ListedGame; words: Words }): JSX.Element {
  const artwork = artworkOf(game);
  const [broken, setBroken] = useState<string[]>([]);
  for (const url of broken) artwork.discard(url);
  const fallBack = ({ target }: Event): void => {
    if (!(target instanceof HTMLImageElement)) return;
    const portrait = artwork.background(true, false);
    const url = target.currentSrc.endsWith(portrait) ? portrait : target.getAttribute('src');
    if (url) setBroken((urls) => [...urls, url]);
  };
  return (
    <a class="tile" href={gameLink(game.id)} style={paletteStyle(artwork.palette)} onErrorCapture={fallBack}>
      <Poster game={game} artwork={artwork} words={words} portraitWhen={UPRIGHT_TILES} />
      {MOTES.map((nth) => (
        <img key={nth} class="mote" src={artwork.part('particle')} alt="" style={{ '--nth': nth }} />
      ))}
      <span class="pill primary">{words.page.play}</span>
    </a>
  );
}

export interface LobbyProps {
  words: Words;
  catalog: Catalog;
  /** A social casino is always in English. */
  social: boolean;
}

export function Lobby({ words, catalog, social }: LobbyProps): JSX.Element {
  return (
    <main class="lobby">
      <header>
        <h1>Reelwright</h1>
        <p>{words.page.chooseGame}</p>
      </header>
      <ul>
        {catalog.games.map((game, place) => (
          <li key={game.id} style={{ '--place': place % 3 }}>
            <Tile game={game} words={words} />
          </li>
        ))}
      </ul>
      <footer>
        <p>
          {words.page.playMoney} <a href={studioLink()}>{words.page.studio}</a>
        </p>
        {!social && <LanguagePicker words={words} />}
      </footer>
    </main>
  );
}
