import type { FunctionComponent } from 'preact';
import type { PublicConfig } from '../../engine/public-config.ts';
import { loaded } from '../../mechanic/client/lazy.ts';
import { mechanicsOf } from '../../mechanic/client/registry.ts';
import type { ScreenProps } from '../props.ts';

/** Undefined until the help has loaded, and null if it could not. */
export let loadedHelp: FunctionComponent<ScreenProps> | null | undefined;

/** The help is no part of the first load. The page asks for it once the game is playable. */
export async function loadHelp(config: PublicConfig): Promise<void> {
  const parts = mechanicsOf(config).clients.map(({ help = {} }) => loaded(help));
  loadedHelp = await Promise.all([import('./help.tsx'), Promise.all(parts)]).then(
    ([{ Help }, mechanics]) =>
      (props: ScreenProps) =>
        Help({ ...props, mechanics }),
    () => null,
  );
}
