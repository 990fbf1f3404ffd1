import type { FunctionComponent } from 'preact';
import type { ScreenProps } from '../props.ts';

/** Undefined until the help has loaded, and null if it could not. */
export let loadedHelp: FunctionComponent<ScreenProps> | null | undefined;

/** The help is no part of the first load. The page asks for it once the game is playable. */
export async function loadHelp(): Promise<void> {
  loadedHelp = await import('./help.tsx').then(
    ({ Help }) => Help,
    () => null,
  );
}
