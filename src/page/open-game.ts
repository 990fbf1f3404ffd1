import { browserHost } from '../backends/local/browser-host.ts';
import { localBackend } from '../backends/local/local-backend.ts';
import { roundSource } from '../backends/local/round-source.ts';
import type { Game } from '../engine/game.ts';
import type { Artwork } from '../skin/artwork.ts';
import { openStage } from '../stage/stage.ts';
import type { Cue } from '../store/cues.ts';
import { openGameStore } from '../store/game-store.ts';
import type { Words } from '../text/en.ts';
import { numbers } from '../text/numbers.ts';
import { mountGame } from '../ui/game-screen.tsx';
import { raiseCurtain } from '../ui/screens.tsx';
import { frameClock } from './frame-clock.ts';
import type { Launch } from './launch.ts';
import { readSwitches } from './operator.ts';
import { setPhase } from './phase.ts';
import { keepPreferences, readPreferences } from './preferences.ts';

export interface Opening {
  game: Game;
  artwork: Artwork;
  launch: Launch;
  query: URLSearchParams;
  words: Words;
  locale: string;
  onProgress(fraction: number): void;
}

/** Wires backend, store, controls, stage and sound together. */
export async function openGame({
  game,
  artwork,
  launch,
  query,
  words,
  locale,
  onProgress,
}: Opening): Promise<void> {
  const [switches, deal] = await Promise.all([readSwitches(query), roundSource(game, launch)]);
  const store = await openGameStore(localBackend(game, deal, browserHost()), {
    wait: (milliseconds, then) => setTimeout(then, milliseconds),
    preferred: { ...readPreferences(), ...(launch.speed && { speed: launch.speed }) },
    switches,
  });
  keepPreferences(store);

  const text = { ...words, ...numbers(locale, store.getState().currency) };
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

  // Sound comes last, and a game without it still plays.
  import('../audio/audio.ts').then(
    ({ openAudio }) => {
      sound = openAudio(store, game.theme);
    },
    () => {},
  );
}
