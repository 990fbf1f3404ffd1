import type { PublicConfig, PublicMode } from './config-schema.ts';

export type ModeKind = 'base' | 'ante' | 'buy';

export function modeKind({ name, kind }: PublicMode): ModeKind {
  return kind ?? (name === 'base' ? name : 'buy');
}

export function modeNamed({ modes }: PublicConfig, name: string | null | undefined): PublicMode | undefined {
  return modes.find((mode) => mode.name === name);
}

export function modesOfKind({ modes }: PublicConfig, kind: ModeKind): PublicMode[] {
  return modes.filter((mode) => modeKind(mode) === kind);
}

/** The strips that a mode plays under a name. Its own replace those of the base spin or, if it buys a feature, all others. */
export function reelSetIn(mode: Pick<PublicMode, 'feature' | 'reels'> | undefined, name: string): string {
  return ((name === 'base') === (mode?.feature === undefined) && mode?.reels) || name;
}
