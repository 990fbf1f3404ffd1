import type { Backend } from '../backends/backend.ts';
import type { Theme } from '../engine/config/theme-schema.ts';
import type { Artwork } from '../skin/artwork.ts';
import { openStage } from '../stage/stage.ts';
import type { Cue } from '../store/cues.ts';
import { openGameStore } from '../store/game-store.ts';
import type { Words } from '../text/en.ts';
import { loadSocial } from '../text/languages.ts';
import { numbers } from '../text/numbers.ts';
import { mountGame } from '../ui/game-screen.tsx';
import { raiseCurtain } from '../ui/screens.tsx';
import { frameClock } from './frame-clock.ts';
import type { Launch } from './launch.ts';
import { readSwitches } from './operator.ts';
import { setPhase } from './phase.ts';
import { keepPreferences, readPreferences } from './preferences.ts';
import type { OpenedGame } from './preview.ts';

const REFRESH_MS = 60_000;

export interface Opening {
  backend: Backend;
  theme: Theme;
  artwork: Artwork;
  launch: Launch;
  query: URLSearchParams;
  words: Words;
  locale: string;
  onProgress(fraction: number): void;
}

/** Wires backend, store, controls, stage and sound together. */
export async function openGame(opening: Opening): Promise<OpenedGame> {
  const { backend, theme, artwork, launch, query, words, locale, onProgress } = opening;
  const switches = launch.preview ? {} : await readSwitches(query);
  const store = await openGameStore(backend, {
    wait: (milliseconds, then) => setTimeout(then, milliseconds),
    preferred: { ...(!launch.preview && readPreferences()), ...(launch.speed && { speed: launch.speed }) },
    switches,
  });
  if (!launch.preview) keepPreferences(store);

  const { currency, currencyStyle, remote } = store.getState();
  // Either the URL or the server can ask for a social casino's words.
  const social = store.getState().social || query.get('social') === 'true';
  store.setState({ social });
  if (social) document.documentElement.lang = 'en';
  const text = {
    ...(social ? await loadSocial() : words),
    ...numbers(social ? 'en' : locale, currency, currencyStyle),
  };
  const { canvas, area } = mountGame(store, artwork, text);
  const motion = matchMedia('(prefers-reduced-motion: reduce)');
  let sound: { play(cue: Cue): void } | undefined;
  const director = await openStage({
    canvas,
    area,
    store,
    artwork,
    text,
    clock: frameClock(),
    isCalm: () => motion.matches,
    onProgress,
    onCue: (cue) => sound?.play(cue),
  });
  if (launch.bridge) (await import('./bridge.ts')).openBridge(store, director);

  raiseCurtain();
  store.subscribe(({ phase }) => setPhase(phase));
  store.getState().start();
  if (remote && (launch.seed !== undefined || launch.scenario)) {
    store.setState(({ notices }) => ({ notices: [...notices, { kind: 'notForced' }] }));
  }
  if (backend.refresh)
    setInterval(() => store.getState().phase === 'idle' && backend.refresh?.(), REFRESH_MS);

  // Sound comes last, and a game without it still plays.
  import('../audio/audio.ts').then(
    ({ openAudio }) => {
      sound = openAudio(store, theme);
    },
    () => {},
  );
  return { store, director };
}
