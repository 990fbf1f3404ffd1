import { artworkOf } from '../skin/artwork.ts';
import { en } from '../text/en.ts';
import { chooseLanguage, LANGUAGES } from '../text/languages.ts';
import { applyPalette, showFailure, showLoading, showLobby } from '../ui/screens.tsx';
import { readLaunch } from './launch.ts';
import { setPhase } from './phase.ts';
import { fetchCatalog, fetchGame } from './site.ts';

/** Opens the lobby or a game. Whatever goes wrong ends in a plain message. */
export async function openPage(query: URLSearchParams): Promise<void> {
  const { language, locale } = chooseLanguage(query.get('lang') ?? navigator.language);
  let words = en;
  try {
    words = await LANGUAGES[language].load();
    document.documentElement.lang = language;
    showLoading(words, undefined, 0);
    const launch = readLaunch(query);
    const catalog = await fetchCatalog();
    const id = launch.lobby ? undefined : (launch.game ?? catalog.start);
    if (id === undefined) {
      showLobby(words, catalog);
      setPhase('idle');
      return;
    }
    const skin = catalog.games.find((game) => game.id === id);
    if (!skin) {
      throw new Error(
        `Unknown game "${id}". The games are ${catalog.games.map((game) => game.id).join(', ')}.`,
      );
    }
    const artwork = artworkOf(skin);
    document.title = `${artwork.title} · Reelwright`;
    applyPalette(artwork.palette);
    const onProgress = (fraction: number): void => showLoading(words, artwork, fraction);
    onProgress(0.1);
    const [{ openGame }, game] = await Promise.all([import('./open-game.ts'), fetchGame(id)]);
    onProgress(0.45);
    await openGame({
      game,
      artwork,
      launch,
      query,
      words,
      locale,
      onProgress: (fraction) => onProgress(0.45 + 0.55 * fraction),
    });
  } catch (error) {
    showFailure(words, error instanceof Error ? error.message : String(error));
    setPhase('error');
  }
}
