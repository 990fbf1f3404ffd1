import type { Mode } from '../engine/game.ts';
import type { PublicConfig, PublicMode } from '../engine/public-config.ts';

/** What a publish folder, and so a server, calls one of our modes. */
export function theirName({ foreign }: PublicConfig, mode: Mode): string {
  return foreign?.modes[mode]?.name ?? mode;
}

/** Servers change the letter case of a name. */
export function ourMode(config: PublicConfig, theirs: string): PublicMode | undefined {
  return config.modes.find(({ name }) => theirName(config, name).toLowerCase() === theirs.toLowerCase());
}
