import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Catalog } from '../engine/site.ts';
import { artworkOf } from '../skin/artwork.ts';
import type { Palette } from '../skin/palette.ts';
import type { Words } from '../text/en.ts';
import { LanguagePicker } from './language-picker.tsx';
import { gameLink, studioLink } from './links.ts';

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

function Tile({ game, words }: { game: Catalog['games'][number]; words: Words }): JSX.Element {
  const artwork = artworkOf(game);
  const [broken, setBroken] = useState<string[]>([]);
  for (const url of broken) artwork.discard(url);
  const fallBack = ({ target }: Event): void => {
    const url = target instanceof HTMLImageElement && target.getAttribute('src');
    if (url) setBroken((urls) => [...urls, url]);
  };
  return (
    <a class="tile" href={gameLink(game.id)} style={paletteStyle(artwork.palette)} onErrorCapture={fallBack}>
      <img class="tile-scene" src={artwork.background(true, false)} alt="" />
      <img class="tile-logo" src={artwork.part('logo')} alt={artwork.title} />
      <span class="tile-symbols">
        {game.cover.map((id) => (
          <img key={id} src={artwork.symbol(id)} alt="" />
        ))}
      </span>
      <span class="tile-tagline">
        {game.theme.translations?.[words.language]?.tagline ?? game.theme.tagline}
      </span>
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
        {catalog.games.map((game) => (
          <li key={game.id}>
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
